"""The searches as worker processes call them: by the game's name, which is cheap to send."""

from engine.cpu.coach import Advice, Mistake, advise, judge, suspect
from engine.cpu.levels import Level, choose
from engine.game import Move, View
from engine.registry import GAMES


def choose_by_name(name: str, view: View, level: Level, seed: str, share: float) -> Move:
    return choose(GAMES[name], view, level, seed, share)


def advise_by_name(name: str, view: View, seed: str, share: float) -> Advice:
    return advise(GAMES[name], view, seed, share)


def suspect_by_name(name: str, view: View, made: Move, seed: str, share: float) -> Mistake | None:
    return suspect(GAMES[name], view, made, seed, share)


def judge_by_name(
    name: str, view: View, made: Move, seed: str, better: Move | None = None
) -> Mistake | None:
    return judge(GAMES[name], view, made, seed, better)
