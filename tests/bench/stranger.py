"""One CPU level against three players of a Yozure style that no level was tuned or trained on.

python -m tests.bench.stranger LEVEL
"""

from collections import Counter
from dataclasses import dataclass, replace

import click

from engine.cpu.arena import LevelTotals, play_game
from engine.cpu.levels import Level
from engine.games.yozure import YOZURE
from engine.games.yozure.cards import RANK, SUITS, playable
from engine.games.yozure.cpu.strategy import YozureStrategy
from engine.games.yozure.imagine import unseen_cards
from engine.games.yozure.moves import DROP, Phase, spell

WORTH_WINNING = 4
FEW_UNSEEN, PLENTY = 4, 5


@dataclass(frozen=True)
class Stranger(YozureStrategy):
    """Keeps long suits, ducks the cheap tricks and leads the suit that it has seen least of.

    It takes the place of `easy`.
    """

    def beginner(self, view, rng):
        held = Counter(card[0] for card in view.hand)

        def strength(card):
            return card[0] == view.trump, RANK[card]

        if view.phase is Phase.TRUMP:
            return f"trump {max(SUITS, key=held.__getitem__)}"
        if view.phase is not Phase.PLAY:
            spare = sorted(view.hand, key=lambda c: (c[0] == view.trump, held[c[0]] + RANK[c] / 2))
            return spell(view.phase, spare[:2])
        keen = view.prize >= WORTH_WINNING
        cards = sorted(playable(view.hand, [play.card for play in view.trick]), key=strength)
        if view.trick:
            winners = [card for card in cards if view.would_win(card)]
            return f"play {winners[-1] if keen and winners else cards[0]}"
        unseen = Counter(card[0] for card in unseen_cards(view))
        others = [view.players[seat] for seat in view.order[1:]]
        safety = {s: unseen[s] * sum(s not in o.voids for o in others) / 3 for s in held}
        suit = max(safety, key=safety.__getitem__)
        points, _ = view.at_risk(view.leader)
        if DROP in view.legal and safety[suit] < (FEW_UNSEEN if points >= PLENTY else 1):
            return DROP
        return f"play {[card for card in cards if card[0] == suit][-1 if keen else 0]}"


GAME = replace(YOZURE, strategy=Stranger())


@click.command(help=__doc__)
@click.argument("level", type=click.Choice([level.value for level in Level if level != "easy"]))
@click.option("--games", default=300, show_default=True)
@click.option("--seed", default=9101, show_default=True)
def main(level, games, seed):
    standing = LevelTotals()
    for number in range(games):
        played = play_game(GAME, [Level(level), *[Level.EASY] * 3], {}, seed, number)
        standing.add(GAME, played, played.record.seats.index(level))
    low, high = standing.interval()
    click.echo(f"{level} won {standing.decided / games:.1%} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
