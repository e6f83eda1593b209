"""Seeded whole games at real tables, without Discord, for what must hold on every screen."""

from random import Random

from bot.games.registry import LESSONS
from bot.tables.runner import GameRunner
from bot.tables.table import Phase, Player, Presence, Setup, Table
from engine import match
from engine.dealer import ScriptedDealer
from engine.lesson import LEARNER
from engine.registry import GAMES

RUNNER = GameRunner(LESSONS)
NOW = 1767225600
"""When simcord's clock starts, so that countdowns read as they would."""
NAMES = ["Mariko", "Christopher", "ゆうすけ", "Anna Lee", "Bo", "たかはし", "kenji_92", "Sam"]
LONG_NAMES = [
    *(
        "[Night Owls] Team A",
        "[Night Owls] Team B",
        "たかはしゆうすけたかはし",
        "Christopher Williams",
    ),
    *("W" * 32, "Anna-Karin Lindqvist", "kenji_the_great_92", "山田太郎（東京支部代表）"),
]


def tables(game, seats, seed, *, people=1, options=None, kind="public", timeouts=0.0, names=NAMES):
    """The table after the deal and after each move. Forced moves are made for their players."""
    rng, rules = Random(f"{game}/{seats}/{seed}"), GAMES[game]
    lesson = LESSONS[game] if kind == "tutorial" else None
    chosen = rules.check(seats, lesson.options if lesson else options or {})
    setup = Setup(game, seats, chosen, "en", hints=not lesson, kind=kind)
    players = [Player(user, names[user]) for user in range(people)]
    table = Table(128, 1, 1, setup, f"{seats}/{seed}", NOW, players)
    RUNNER.start(table, 0, NOW)
    yield table
    while table.phase is Phase.PLAYING:
        table = table.draft()
        if lesson:
            seat, move = lesson.moves[table.moves].seat, lesson.moves[table.moves].move
        else:
            seat = table.position.to_act()[0]
            move = rules.strategy.rule_of_thumb(table.position, seat)
            if rng.random() < 0.15:
                move = rng.choice(table.position.legal_moves(seat))
        player = None if table.is_forced(seat) else table.holder(seat)
        if player and not player.timeouts and rng.random() < timeouts:
            RUNNER.time_out(table, player, move, NOW)
        else:
            RUNNER.move(table, seat, move, NOW, by=player)
        yield table


def crowded(game, seats, seed):
    """People with long names in every seat. Now and then, one of them has just left."""
    options = some_options(game, seed)
    for table in tables(game, seats, seed, people=seats, options=options, names=LONG_NAMES):
        if table.is_open and table.moves % 2:
            table = table.draft()
            table.players[1].quit = True
            table.set_presence(table.players[1], Presence.LEFT)
        yield table


def tutorial(game):
    assert LEARNER == 0
    return tables(game, LESSONS[game].seats, 0, kind="tutorial")


def some_options(game, seed):
    """The usual rules for an even seed, and any for an odd one. Never more than two deals."""
    rng = Random(seed)
    chosen = {each.name: rng.choice(each.values) for each in GAMES[game].options if seed % 2}
    has_deals = any(each.name == "deals" for each in GAMES[game].options)
    return chosen | ({"deals": 2} if has_deals else {})


def lesson_steps(game):
    """Each move, with the topics taught by then and the state before and after it."""
    lesson, taught = LESSONS[game], []
    dealer = ScriptedDealer(lesson.deals)
    state, _ = match.begin(GAMES[game], lesson.seats, lesson.options, dealer)
    for step in lesson.moves:
        taught += [step.topic] * (step.seat == LEARNER)
        before = state.copy()
        state.apply(step.seat, step.move, dealer)
        yield step, set(taught), before, state
