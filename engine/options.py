"""A game's options, declared once. Commands, the arena and validation derive from them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

Value = bool | int | str
Options = dict[str, Value]


class OptionError(ValueError):
    """A value that the game does not offer. The message names the option."""

    def __init__(self, name: str, value: object, allowed: Sequence[Value]) -> None:
        self.name, self.value = name, value
        self.allowed = ", ".join(map(spell, allowed))
        super().__init__(
            f"{name} cannot be {value!r}; choose from {self.allowed}"
            if allowed
            else f"this game has no option {name!r}"
        )


def spell(value: Value) -> str:
    """A value as records and the command line write it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


@dataclass(frozen=True)
class Option:
    name: str
    default: Value
    values: Sequence[Value] = (False, True)
    by_seats: Mapping[int, Value] = field(default_factory=dict, hash=False)
    """Another default at some numbers of seats."""
    is_late: bool = False
    """Whether the game has gained it since its first records, which lack it."""

    def default_at(self, seats: int) -> Value:
        return self.by_seats.get(seats, self.default)

    def check(self, value: object) -> Value:
        for allowed in self.values:
            # True == 1, so the type must match too.
            if allowed == value and type(allowed) is type(value):
                return allowed
        raise OptionError(self.name, value, self.values)

    def parse(self, text: str) -> Value:
        return self.check(next((value for value in self.values if spell(value) == text), text))


def resolve(declared: Sequence[Option], seats: int, chosen: Mapping[str, object]) -> Options:
    """Every declared option, with its chosen value or its default."""
    for name in chosen.keys() - {option.name for option in declared}:
        raise OptionError(name, chosen[name], ())
    return {
        option.name: option.check(chosen.get(option.name, option.default_at(seats)))
        for option in declared
    }
