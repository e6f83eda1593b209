"""Everything that a player reads, in Fluent files under `en/` and `ja/`."""

from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

LANGUAGES = ("en", "ja")


class Translator:
    """Call it with a message's key and arguments to get that message in one language."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        for file in files(__name__).joinpath(language).iterdir():
            if file.name.endswith(".ftl"):
                self._bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))

    def __call__(self, key: str, /, **arguments: str | int) -> str:
        return _format(self._bundle, key, **arguments)

    def __contains__(self, key: str) -> bool:
        return self._bundle.has_message(key)


@lru_cache(maxsize=8192)
def _format(bundle: FluentBundle, key: str, /, **arguments: str | int) -> str:
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise ValueError(f"message {key}: {errors[0]}")
    return str(text)


@cache
def translator(language: str) -> Translator:
    return Translator(language)


def language_of(locale: str) -> str:
    """The language to use for a Discord locale such as `ja` or `pt-BR`."""
    return locale if locale in LANGUAGES else "en"
