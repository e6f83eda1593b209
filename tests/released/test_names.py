"""Every released Python name imports from its old place, and accepts its old calls.

A line of names.txt is a module, a name and its parameters: `=` marks a default, and `*` a
keyword-only one. Lines are never changed or removed.
"""

import inspect
from enum import EnumType
from importlib import import_module
from pathlib import Path

import pytest

NAMES = Path(__file__).with_name("names.txt").read_text(encoding="utf-8").splitlines()


def find(module, name):
    thing = import_module(module)
    for part in name.split("."):
        thing = getattr(thing, part) if hasattr(thing, part) else import_module(f"{module}.{part}")
    return thing


def fault_of_call(function, parameters):
    """Tries the shortest old call, a full one by name, and a full one in order."""
    signature = inspect.signature(function)
    names = [each.strip("*=") for each in parameters]
    required = [name for name, each in zip(names, parameters, strict=True) if each[-1] != "="]
    placed = [name for name, each in zip(names, parameters, strict=True) if each[0] != "*"]
    try:
        signature.bind(**{name: name for name in required})
        signature.bind(**{name: name for name in names})
        bound = signature.bind(*placed, **{name: name for name in names[len(placed) :]})
    except TypeError as error:
        return f"refuses an old call: {error}"
    if any(bound.arguments.get(name) != name for name in names if name in signature.parameters):
        return "has its parameters in another order"
    return None


def fault(line):
    module, name, *parameters = line.split()
    try:
        thing = find(module, name)
    except ImportError as error:
        return f"is gone ({error}); if it has moved, list it in engine/moved.py"
    # An enum's signature is Python's own, and differs between its versions.
    is_ours = parameters and not isinstance(thing, EnumType)
    return fault_of_call(thing, parameters) if is_ours else None


def test_every_released_name_holds():
    assert [f"{line}: {why}" for line in NAMES if (why := fault(line))] == []


@pytest.mark.parametrize(
    ("function", "holds"),
    [
        (lambda seat, move=1, *, seed=2: None, True),
        (lambda seat, move=1, added=3, *, seed=2: None, True),
        (lambda seat, added=3, move=1, *, seed=2: None, False),
        (lambda seat, move, *, seed=2: None, False),
        (lambda seat, move=1, *, seed=2, added: None, False),
        (lambda seat, card=1, *, seed=2: None, False),
        (lambda seat, move=1: None, False),
    ],
)
def test_only_an_optional_addition_leaves_a_call_as_it_was(function, holds):
    assert (fault_of_call(function, ["seat", "move=", "*seed="]) is None) == holds


def test_a_missing_name_or_module_is_noticed():
    assert "is gone" in fault("engine.match shuffle")
    assert "is gone" in fault("engine.chess CHESS")
