"""A small neural net that gives each move in a situation a merit."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


def load_arrays(package: str, name: str) -> list[Floats]:
    with files(package).joinpath(name).open("rb") as file, np.load(file) as arrays:
        return [array.astype(np.float32) for array in arrays.values()]


class Inputs(NamedTuple):
    situations: Floats
    """A row for each decision."""
    moves: Floats
    """A row for each move."""
    owners: NDArray[np.intp]
    """By move: the row of its situation."""


@dataclass(frozen=True)
class Net:
    layers: Sequence[Floats]
    """For the situation, for the move, and then one for each further layer.

    There are no biases, since one input is always 1.
    """

    @classmethod
    def load(cls, package: str, name: str) -> Self:
        return cls(load_arrays(package, name))

    def hidden(self, inputs: Inputs) -> list[Floats]:
        """What each layer but the last puts out, by move."""
        situation, move, *middle, _ = self.layers
        first = inputs.moves @ move
        first += (inputs.situations @ situation)[inputs.owners]
        outputs = [np.maximum(first, 0, out=first)]
        for layer in middle:
            outputs.append(np.maximum(outputs[-1] @ layer, 0))
        return outputs

    def merits(self, inputs: Inputs) -> Floats:
        """By move. Only the differences within one situation mean anything."""
        return self.hidden(inputs)[-1] @ self.layers[-1]
