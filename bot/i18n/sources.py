"""The Fluent files: each part's `locales/` folder, and the languages that are plugged in."""

from collections.abc import Iterator
from functools import cache
from importlib.metadata import entry_points
from importlib.resources import files
from pathlib import Path

from babel import Locale
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

FOLDERS = sorted(Path(__file__).parents[1].rglob("locales"))
"""Each holds `en.ftl`, and may hold a file for any other language."""


@cache
def _read(file: Path) -> ast.Resource:
    return parse(file.read_text(encoding="utf-8-sig"), with_spans=False)


def _name(language: str) -> str:
    return str(Locale.parse(language, sep="-").display_name).title()


def _plug_ins() -> tuple[dict[str, list[Path]], list[str]]:
    """The files of each language that can be used, and why the others cannot."""
    found: dict[str, list[Path]] = {"en": [], "ja": []}
    unusable = []
    for entry in sorted(entry_points(group="yozure.languages"), key=lambda entry: entry.name):
        try:
            _name(entry.name)
            paths = sorted(Path(str(p)) for p in files(entry.value).iterdir())
            if not (paths := [path for path in paths if path.suffix == ".ftl" and _read(path)]):
                raise FileNotFoundError(f"{entry.value} has no .ftl files")
        except Exception as error:
            unusable.append(f"The language {entry.name} ({entry.value}) is left out: {error}")
        else:
            found.setdefault(entry.name, []).extend(paths)
    return found, unusable


_PLUGGED_IN, _UNUSABLE = _plug_ins()
LANGUAGES = tuple(_PLUGGED_IN)
_NAMES = parse("".join(f"language-{each} = {_name(each)}\n" for each in LANGUAGES))


def _files(language: str) -> list[Path]:
    own = (folder / f"{language}.ftl" for folder in FOLDERS)
    return [*filter(Path.is_file, own), *_PLUGGED_IN[language]]


def resources(language: str) -> list[ast.Resource]:
    """Of two messages with one key, the first counts."""
    return [_NAMES, *map(_read, _files(language))]


@cache
def english() -> dict[str, ast.Message]:
    entries = (entry for resource in reversed(resources("en")) for entry in resource.body)
    return {entry.id.name: entry for entry in entries if isinstance(entry, ast.Message)}


class _Variables(Visitor):
    def __init__(self, message: ast.Message) -> None:
        self.names: set[str] = set()
        self.visit(message)

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.names.add(node.id.name)


def problems() -> Iterator[str]:
    """What a host should be told of the languages."""
    yield from _UNUSABLE
    for language in LANGUAGES:
        for file in _files(language):
            where = f"The language {language} ({file})"
            for entry in _read(file).body:
                if isinstance(entry, ast.Junk):
                    line = str(entry.content).partition("\n")[0]
                    yield f"{where} cannot be read at `{line}`: {entry.annotations[0].message}"
                elif isinstance(entry, ast.Message) and (key := entry.id.name) in english():
                    used = _Variables(entry).names if entry is not english()[key] else set()
                    for name in sorted(used and used - _Variables(english()[key]).names):
                        yield f"{where} uses ${name} in {key}, which has no such variable"
