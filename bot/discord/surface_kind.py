"""What each kind of surface can do. Clocks and results ask it of tables that have none open."""

from enum import Enum, auto

from data import scopes


class SurfaceKind(Enum):
    CHANNEL = auto()
    TOKENS = auto()

    @property
    def pings_unasked(self) -> bool:
        """Hours after the last press, no token is left."""
        return self is SurfaceKind.CHANNEL


def surface_in(scope_id: int) -> SurfaceKind:
    return SurfaceKind.TOKENS if scopes.is_chat(scope_id) else SurfaceKind.CHANNEL
