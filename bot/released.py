"""Released names that took all of `Services`. `engine/moved.py` leads here."""

from collections.abc import Callable

from bot.care.departures import RemovedServers
from bot.services import Services


class Departures(RemovedServers):
    def __init__(self, services: Services, has_us: Callable[[int], bool]) -> None:
        super().__init__(services.database, services.desk, services.clock, has_us)


async def forget(services: Services, user_id: int) -> None:
    await services.eraser.forget(user_id)
