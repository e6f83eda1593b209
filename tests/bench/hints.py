"""Are the coach's reasons true? `python -m tests.bench.hints [--hints 300] [--show] [GAME...]`.

It takes decisions from seeded games at every seat count, half of them under random options. Each
hint's two moves are then played out on fresh samples, and `fault` says what makes a hint false.
"""

import argparse
from collections import Counter
from importlib import import_module
from itertools import count, islice
from math import inf
from random import Random
from statistics import median
from time import process_time

from bot.i18n import translator
from engine.cpu.coach import MOST_OF_IT, advise
from engine.cpu.evidence import POINTS, VALUE, Evidence, estimate, gather
from engine.registry import GAMES
from tests.support.seeded_games import some_options, tables

PER_GAME, FRESH = 5, 400
NOISE = 3
"""Standard errors of the fresh samples."""
ABOUT = 0.05
"""What "about" allows a chance beyond that noise."""


def decisions(name):
    seats = GAMES[name].seats
    for seed in count():
        played = tables(name, seats[seed // 2 % len(seats)], seed, options=some_options(name, seed))
        views = [each.position.view(each.position.to_act()[0]) for each in played if each.is_open]
        yield from Random(seed).sample([view for view in views if len(view.legal) > 1], PER_GAME)


def fault(advice, figure, fresh):
    lead = fresh.gap(VALUE)
    if advice.is_close and figure == VALUE:
        if abs(lead.mean) - NOISE * lead.error > ABOUT:
            return "it is not close"
    elif lead.least(-NOISE) < 0:
        return "the other move is better"
    if not figure:
        return None
    for side, samples in ((advice, fresh.ours), (advice.other, fresh.theirs)):
        again = estimate([each.get(figure, 0) for each in samples])
        slack = ABOUT * (max(2, abs(again.mean)) if figure == POINTS else 1)
        if abs(quoted(side, figure) - again.mean) > slack + NOISE * again.error:
            return "a figure is off"
    if figure == VALUE:
        return None
    if lead.mean <= 0:
        return "the moves do not differ"
    if (quoted(advice, figure) - quoted(advice.other, figure)) * fresh.gap(figure).mean <= 0:
        return "the reason does not hold"
    if fresh.surplus(figure, MOST_OF_IT).least(-NOISE) < 0:
        return "the reason is not what separates them"
    return None


def quoted(advice, figure):
    return {**advice.odds, VALUE: advice.value, POINTS: advice.points}.get(figure, 0)


def check(name, hints, show):
    game, explain = GAMES[name], import_module(f"bot.games.{name}.hints").explain
    kinds, faults, seconds = Counter(), 0, []
    for number, view in enumerate(islice(decisions(name), hints)):
        began = process_time()
        advice = advise(game, view, f"hint/{number}")
        seconds.append(process_time() - began)
        text, figure = explain(view, advice, translator("en"))
        moves = advice.move, advice.other.move
        fresh = Evidence(*gather(game, view, Random(f"fresh/{number}"), moves, FRESH, inf).values())
        kinds["a reason" if figure != VALUE else "close" if advice.is_close else "chances"] += 1
        wrong = fault(advice, figure, fresh)
        faults += bool(wrong)
        if wrong or show:
            print(
                f"  {number} {advice.move}: {text}", f"FALSE: {wrong}" if wrong else "", flush=True
            )
    shares = ", ".join(f"{kind} {n / hints:.0%}" for kind, n in sorted(kinds.items()))
    print(f"{name}: {faults} of {hints} false; {shares}; median {median(seconds):.2f} s of CPU")
    return faults


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["yozure", "tokyoline", "koira"])
    parser.add_argument("--hints", type=int, default=300)
    parser.add_argument("--show", action="store_true", help="print the true hints too")
    given = parser.parse_args()
    raise SystemExit(sum(check(name, given.hints, given.show) for name in given.games) > 0)
