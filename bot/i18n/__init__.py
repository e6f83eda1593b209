"""Everything that a player reads. A message that a language lacks is given in English."""

import logging
from collections.abc import Generator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Protocol

from fluent.runtime import AbstractResourceLoader, FluentBundle, FluentLocalization
from fluent.syntax.ast import Resource

from bot.i18n import sources
from bot.i18n.sources import LANGUAGES

log = logging.getLogger(__name__)


class Translator(Protocol):
    """Call it with a message's key and arguments to get that message in one language."""

    language: str

    def __call__(self, key: str, /, **arguments: str | int) -> str: ...

    def __contains__(self, key: str) -> bool: ...


class _Translator:
    def __init__(self, language: str) -> None:
        self.language = language

    # Every screen calls it many times, and a hit in cachetools' cache takes far longer.
    @lru_cache(maxsize=16384)  # noqa: B019 (there is one translator for each language)
    def __call__(self, key: str, /, **arguments: str | int) -> str:
        return _format(self.language, key, **arguments)

    def __contains__(self, key: str) -> bool:
        return key in sources.english()


@cache
def translator(language: str) -> Translator:
    """English for a language that was stored and is no longer installed."""
    return _Translator(language if language in LANGUAGES else "en")


def language_of(locale: str) -> str:
    """The language to use for a Discord locale such as `ja` or `pt-BR`."""
    return next((each for each in (locale, locale.partition("-")[0]) if each in LANGUAGES), "en")


def add_locales(folder: Path) -> None:
    """Take in a game's `en.ftl`, and its files for other languages."""
    if folder not in sources.FOLDERS:
        sources.FOLDERS.append(folder)
        forget_strings()


def forget_strings() -> None:
    for cached in (sources.english, _localization, _Translator.__call__):
        cached.cache_clear()


class _Loader(AbstractResourceLoader):
    def resources(self, locale: str, resource_ids: list[str]) -> Generator[list[Resource]]:
        yield sources.resources(locale)


class _StrictBundle(FluentBundle):
    """Fluent would otherwise show a player the name of a variable in place of its value."""

    def format_pattern(self, pattern: Any, args: dict[str, Any] | None = None) -> Any:
        text, errors = super().format_pattern(pattern, args)
        if errors:
            raise ValueError(errors[0])
        return text, errors


@cache
def _localization(language: str) -> FluentLocalization:
    return FluentLocalization([language, "en"], [], _Loader(), bundle_class=_StrictBundle)


def _format(language: str, key: str, /, **arguments: str | int) -> str:
    if key not in sources.english():
        raise KeyError(key)
    try:
        return _localization(language).format_value(key, arguments)
    except ValueError as error:
        if language == "en":
            raise ValueError(f"message {key}: {error}") from None
        log.warning("The message %s is broken in the language %s: %s", key, language, error)
        return _format("en", key, **arguments)
