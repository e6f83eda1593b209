"""What an ended table leaves for the standings."""

from bot.tables.table import Closure, Phase, Player, Table
from data.archive import PastGame, Result, as_json
from engine.dealer import seed_hash
from engine.game import rank
from engine.record import FORMAT, Record, Step

_OWN_DOING = (Closure.DESERTED, Closure.EXPIRED, Closure.AGREED)


def _players(table: Table) -> list[Player]:
    """A substitute who never moved took no part."""
    return [player for player in table.players if player.own_moves or not player.substitute]


def _was_absent(player: Player) -> bool:
    return player.quit or player.missed * 3 > player.missed + len(player.own_moves)


def is_sole(player: Player, company: list[Player]) -> bool:
    """Whether nobody else began the game: a substitute has no result at stake in ending it."""
    return not player.substitute and all(other is player or other.substitute for other in company)


def forfeits(table: Table) -> list[Player]:
    """Those who rank last whatever the cards said."""
    if table.phase is Phase.FINISHED:
        return [p for p in _players(table) if _was_absent(p)]
    is_expired = table.closure is Closure.EXPIRED
    if table.closure not in _OWN_DOING or (is_expired and table.mode.is_patient):
        return []
    is_unwarned = is_expired and not table.surface.pings_unasked
    company = table.present if table.closure is Closure.AGREED else table.seated
    return [
        player
        for player in table.players
        if player.own_moves
        and not table.position.has_finished(player.seat)
        and (player.quit or (is_sole(player, company) and not is_unwarned))
    ]


def places(table: Table) -> list[int]:
    """By seat: as the cards have it, but with forfeits last."""
    seats, outcome = table.setup.seats, table.position.outcome()
    last = {player.seat for player in forfeits(table) if not player.substitute}
    by_cards = outcome.places if outcome else [1] * seats
    merits = [(seat not in last, -place) for seat, place in enumerate(by_cards)]
    return [seats if seat in last else place for seat, place in enumerate(rank(merits))]


def personal(table: Table) -> list[Result]:
    """In an unfinished game: those who forfeited it, if any did, and those who were safe."""
    outcome, forfeited, by_seat = table.position.outcome(), forfeits(table), places(table)
    if not outcome and not forfeited:
        return []
    by_cards = outcome.places if outcome else [1] * table.setup.seats
    return [
        Result(
            user_id=player.user_id,
            name=player.name,
            seat=player.seat,
            place=table.setup.seats
            if player in forfeited
            else (by_cards if player.substitute else by_seat)[player.seat],
            score=outcome.scores[player.seat] if outcome else None,
            is_substitute=player.substitute,
            is_forfeit=player in forfeited,
            figures=outcome.figures[player.seat] if outcome else {},
            own_moves=player.own_moves,
            comings=player.comings,
        )
        for player in _players(table)
        if outcome
        or player in forfeited
        or (table.position.has_finished(player.seat) and not _was_absent(player))
    ]


def is_stored(table: Table) -> bool:
    """A game that was ended by agreement may have no results, but is kept for its rematch."""
    if table.state is None or not table.mode.counts:
        return False
    return table.closure is Closure.AGREED or bool(table.position.outcome() or forfeits(table))


def _players_at_early_end(table: Table) -> dict[int, bool]:
    if table.phase is Phase.FINISHED or not table.mode.has_lobby:
        return {}
    return {player.user_id: player in table.present for player in table.players}


def past_game(table: Table, now: float) -> PastGame | None:
    """None for a table that leaves nothing."""
    if not is_stored(table):
        return None
    setup = table.setup
    return PastGame(
        id=table.id,
        scope_id=table.scope_id,
        game=setup.game,
        finished_at=now,
        is_complete=table.position.outcome() is not None,
        is_hinted=setup.hints,
        day=setup.day,
        series=table.series or table.id,
        seats=setup.seats,
        humans=sum(not player.substitute for player in table.players),
        level=setup.level,
        places=places(table),
        setup=as_json(setup),
        people=personal(table),
        early_end=_players_at_early_end(table),
    )


def record(table: Table, steps: list[Step]) -> Record:
    outcome, setup = table.position.outcome(), table.setup
    assert outcome is not None
    humans = {player.seat for player in _players(table)}
    return Record(
        format=FORMAT,
        game=setup.game,
        seats=["human" if seat in humans else setup.level.value for seat in range(setup.seats)],
        options=setup.options,
        steps=steps,
        scores=outcome.scores,
        places=outcome.places,
        seed=table.seed,
        seed_hash=seed_hash(table.seed),
    )
