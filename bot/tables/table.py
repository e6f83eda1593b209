"""A table as it is saved. Once committed it is never changed: a change works on a `draft`."""

from enum import StrEnum
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from bot.discord.surface_kind import SurfaceKind, surface_in
from bot.i18n.refusal import Refusal
from bot.tables.modes import PUBLIC, Mode, mode_of
from engine.cpu.levels import Level
from engine.dealer import seed_hash
from engine.game import AnyGame, State
from engine.options import Options
from engine.registry import GAMES

VOTE_LASTS = 3
"""A vote to end the game lapses once the voter has played on for so many moves."""
TIMEOUT = "timeout"


class Pace(StrEnum):
    FAST = "fast"
    NORMAL = "normal"
    SLOW = "slow"


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    CLOSED = "closed"


class Closure(StrEnum):
    """Why a table closed without finishing its game."""

    DESERTED = "deserted"
    EXPIRED = "expired"
    AGREED = "agreed"
    MODERATOR = "moderator"
    ORGANISER = "organiser"
    UNREACHABLE = "unreachable"
    BROKEN = "broken"
    REPLACED = "replaced"


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"
    """Timed out: a CPU keeps the seat warm."""
    LEFT = "left"


class Setup(Struct, frozen=True):
    game: str
    seats: int
    options: Options
    language: str
    level: Level = Level.NORMAL
    pace: Pace = Pace.NORMAL
    hints: bool = False
    kind: str = PUBLIC.kind
    day: str | None = None
    closes_at: float | None = None
    """The end of a daily deal's day. Play goes on until `schedule.ends_at`."""
    invite_only: bool = False
    substitutes: bool = True
    """Whether the host lets latecomers take a CPU's seat."""
    cpu_edition: int = 1
    """Which of the CPUs' ratings hold for this game. A table gets the current one as it opens."""
    taken_from: tuple[int, ...] = ()
    """In practice: the past game, and the number of the move that it begins at."""
    mode_data: dict[str, Any] | None = field(name="slot", default=None)
    """Whatever else its mode stores, which only that mode's feature reads."""
    opened_at: float = 0
    """Tells it from an earlier table of its number, which a restored backup has lost."""

    def resolved(self) -> "Setup":
        """With a default for each option that the game has gained since this was stored."""
        return replace(self, options=GAMES[self.game].check(self.seats, self.options))


class InvitationStatus(StrEnum):
    HELD = "held"
    """A seat is kept for them, and the game cannot start without them."""
    ASKED = "asked"
    ANSWERED = "answered"


class Invitation(Struct, frozen=True):
    user_id: int
    status: InvitationStatus = field(name="standing")
    turn: int = 0
    """The table's turn when it was made, which tells who has yet to be pinged."""


class Player(Struct):
    user_id: int
    name: str
    seat: int = -1
    presence: Presence = Presence.HERE
    substitute: bool = False
    quit: bool = False
    """Left while their result was still open."""
    voted_at: int | None = None
    """How many moves they had made when they voted to end the game."""
    timeouts: int = 0
    """In a row."""
    own_moves: list[int] = []
    missed: int = 0
    """Decisions at their seat that someone else made."""
    presence_at: int | None = None
    """How many moves the table had made when they last came or went."""
    comings: tuple[tuple[int, str], ...] = ()
    """For the replay: each new `Presence` and `TIMEOUT`, with the number of the next move."""
    only_card: bool = False
    """This and the next two follow their preferences, so that a schedule needs only the table."""
    away_until: float = 0
    back_at: float | None = None
    joined_at: float = 0
    """When they joined the lobby; 0 for whoever opened it."""
    is_told_of_start: bool = False
    """Whether they are pinged that the game has begun, since they may not be watching."""

    @property
    def wants_end(self) -> bool:
        return self.voted_at is not None and len(self.own_moves) < self.voted_at + VOTE_LASTS


class Table(Struct):
    id: int
    scope_id: int = field(name="guild_id")
    channel_id: int
    setup: Setup
    seed: str
    """Secret until the game is over. Empty in the tables that leave the manager."""
    since: float
    """When the present wait began. Every deadline is counted from it."""
    players: list[Player]
    """Everyone who has held a seat in this game, in the order that hosting passes."""
    series: int | None = field(name="sitting", default=None)
    phase: Phase = Phase.LOBBY
    closure: Closure | None = None
    version: int = 1
    handovers: int = 0
    """How often hosting has passed on in the present wait."""
    removed: tuple[int, ...] = ()
    onlookers: tuple[int, ...] = ()
    """Those who have seen the hands of its past deals, and so may not sit in."""
    turn: int = 0
    """Counts the waits for someone: each is pinged once at most."""
    move_numbers: list[int] = []
    """By seat: the moves made so far. A button carries its seat's, so it works only once."""
    dealt: int = 0
    """Deals and shuffles so far."""
    state: Any = None
    script: str = ""
    """At a tutorial: the script that it began with."""
    invited: tuple[Invitation, ...] = ()
    reminded: bool = False
    """Whether the present wait has had its warning that the turn, or the game, will be lost."""
    is_stalled: bool = False
    """Its clock has stopped until the next press, since those who are to move cannot be told."""
    seed_hash: str = ""
    starts_when_full: bool = False
    enough: int = 0
    """Anyone tonight? The number of people for whom the lobby waits; 0 if it does not."""
    changed: tuple[str, ...] = ()
    """The terms that the host changed after others had joined or been invited."""
    is_resting: bool = False
    """Whether the table has stopped offering seats, because its only player is taking a break."""

    def __post_init__(self) -> None:
        self.seed_hash = self.seed_hash or seed_hash(self.seed)

    def without_seed(self) -> "Table":
        return replace(self, seed="")

    def draft(self) -> "Table":
        return replace(
            self,
            version=self.version + 1,
            players=[replace(player, own_moves=player.own_moves[:]) for player in self.players],
            move_numbers=self.move_numbers[:],
            state=self.state and self.state.copy(),
        )

    @property
    def game(self) -> AnyGame:
        return GAMES[self.setup.game]

    @property
    def position(self) -> State[Any]:
        assert self.state is not None
        position: State[Any] = self.state
        return position

    @property
    def is_open(self) -> bool:
        return self.phase in (Phase.LOBBY, Phase.PLAYING)

    @property
    def mode(self) -> Mode:
        return mode_of(self.setup.kind)

    @property
    def is_public(self) -> bool:
        return self.mode.has_public_message

    @property
    def surface(self) -> SurfaceKind:
        return surface_in(self.scope_id)

    @property
    def is_slow(self) -> bool:
        return self.setup.pace is Pace.SLOW

    @property
    def moves(self) -> int:
        return sum(self.move_numbers)

    @property
    def seated(self) -> list[Player]:
        return [player for player in self.players if player.presence is not Presence.LEFT]

    @property
    def present(self) -> list[Player]:
        return [player for player in self.players if player.presence is Presence.HERE]

    @property
    def host(self) -> Player | None:
        return next(iter(self.present), None)

    @property
    def awaited(self) -> list[Player]:
        """The people who have a decision to make now."""
        if self.phase is not Phase.PLAYING:
            return []
        to_act = self.position.to_act()
        asked = (p for p in self.players if p.seat in to_act and p.presence is Presence.HERE)
        return [player for player in asked if not self.is_forced(player.seat)]

    @property
    def held(self) -> list[Invitation]:
        return [each for each in self.invited if each.status is InvitationStatus.HELD]

    @property
    def free_seats(self) -> int:
        """In a lobby: the seats that are neither taken nor held."""
        return self.setup.seats - len(self.players) - len(self.held)

    def is_invited(self, user_id: int) -> bool:
        return any(each.user_id == user_id for each in self.invited)

    def set_invitation_status(self, user_id: int, status: InvitationStatus) -> None:
        self.invited = tuple(
            replace(each, status=status) if each.user_id == user_id else each
            for each in self.invited
        )

    def is_forced(self, seat: int) -> bool:
        """Whether its one move is made for it: all can see that, or its player has asked."""
        holder = self.holder(seat)
        if holder and holder.only_card:
            return self.mode.makes_forced_moves and len(self.position.legal_moves(seat)) == 1
        return self.mode.makes_forced_moves and self.position.is_forced(seat)

    def player(self, user_id: int) -> Player | None:
        return next((player for player in self.players if player.user_id == user_id), None)

    def holder(self, seat: int) -> Player | None:
        for player in self.players:
            if player.seat == seat and player.presence is not Presence.LEFT:
                return player
        return None

    def is_seated(self, user_id: int) -> bool:
        return any(player.user_id == user_id for player in self.seated)

    def seated_player(self, user_id: int) -> Player:
        if (player := self.require_player(user_id)).presence is Presence.LEFT:
            raise Refusal("refused-not-seated")
        return player

    def require_player(self, user_id: int) -> Player:
        """Someone who has left a game is still one of its players."""
        if (player := self.player(user_id)) is None:
            raise Refusal("refused-not-seated")
        return player

    def require(self, phase: Phase) -> None:
        if not self.is_open:
            raise Refusal("refused-table-over")
        if self.phase is not phase:
            raise Refusal("refused-started" if phase is Phase.LOBBY else "refused-not-started")

    def set_presence(self, player: Player, presence: Presence) -> None:
        """Whoever voted to end the game did so in other company, and is asked again."""
        player.presence, player.presence_at = presence, self.moves
        # Of their comings and goings between two moves, only the last matters.
        earlier = (each for each in player.comings if each[0] < self.moves or each[1] == TIMEOUT)
        player.comings = (*earlier, (self.moves, presence.value))
        for voter in self.players:
            voter.voted_at = None

    def unlist(self, user_id: int) -> None:
        """Keep no note that someone was invited or removed, or looked on."""
        self.onlookers = tuple(other for other in self.onlookers if other != user_id)
        self.removed = tuple(other for other in self.removed if other != user_id)
        self.invited = tuple(each for each in self.invited if each.user_id != user_id)

    def close(self, closure: Closure) -> None:
        self.phase, self.closure = Phase.CLOSED, closure
