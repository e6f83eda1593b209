"""A lock for each key, kept only while someone holds it or waits for it."""

import asyncio
from collections.abc import Hashable
from weakref import WeakValueDictionary


class Locks(WeakValueDictionary[Hashable, asyncio.Lock]):
    def of(self, key: Hashable) -> asyncio.Lock:
        return self.setdefault(key, asyncio.Lock())
