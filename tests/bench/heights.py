"""How tall hands are on a phone: `python -m tests.bench.heights [GAME...]`.

It draws a player's hands in seeded whole games at every seat count, and in the tutorial: in both
languages, with a hint and without, on a first page and a further one. Chromium measures those with
the most text and buttons, 390 px wide, from how things stand to the last choice. It also gives
the height with what lies under that: any hint, the clock, and the row with Rules and Log.
"""

import argparse
import asyncio
from collections import defaultdict
from pathlib import Path
from unicodedata import east_asian_width

from bot.games.registry import RENDERERS
from bot.i18n import LANGUAGES, translator
from bot.tables.views.hand import HandState, hand_screen
from bot.testing.hands import choices
from engine.registry import GAMES
from tests.support.gallery import Exhibit, save_sheets, shots
from tests.support.seeded_games import crowded, some_options, tables, tutorial

UP_TO_FOUR_SEATS, ANY_SEATS = 560, 650
REASON = "A reason for a hint, which is as long as any that the coach gives to people."


def hands(table, t):
    """The first player's, if the table waits for them: with any hint, and after a tap."""
    player = table.players[0]
    if player not in table.awaited:
        return
    yield (first := hand_screen(table, player.user_id, HandState(), t))
    picks = [value for _, action, value in choices(first) if action == "pick" and value]
    view = table.position.view(player.seat)
    move = RENDERERS[table.setup.game].move(view, view.legal[0], t)
    note = t("hint", move=move, reason=REASON) if table.setup.hints else ""
    for pick in ("", *picks[table.moves % (len(picks) or 1) :][:1]):
        yield hand_screen(table, player.user_id, HandState(pick, note), t)


def played(game, seats, games):
    for seed in range(games):
        if seed % 3 == 2:
            yield from crowded(game, seats, seed)
        else:
            yield from tables(game, seats, seed, options=some_options(game, seed))


def bulk(screen):
    """About how many lines it has under its news. This only chooses what is measured."""

    def lines(text):
        return 1 + sum(1 + (east_asian_width(char) in "WF") for char in text) // 38

    return sum(
        sum(map(lines, block.split("\n")))
        if isinstance(block, str)
        else 2 * lines("".join(f"{button.label}      " for button in block))
        for block in screen.blocks[1:]
        if block and isinstance(block, str | tuple)
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=list(GAMES))
    parser.add_argument("--seats", type=int, nargs="+", help="only these seat counts")
    parser.add_argument("--games", type=int, default=3, help="for each seat count")
    parser.add_argument("--each", type=int, default=3, help="to measure, of each size and language")
    parser.add_argument("--screenshots", type=Path, metavar="FOLDER", help="of each line's tallest")
    arguments = parser.parse_args()
    drawn, chosen = defaultdict(int), []
    for game in arguments.names:
        kinds = {(game, "tutorial", UP_TO_FOUR_SEATS): list(tutorial(game))}
        for seats in GAMES[game].seats:
            if seats in (arguments.seats or [seats]):
                kind = game, f"{seats} seats", UP_TO_FOUR_SEATS if seats <= 4 else ANY_SEATS
                kinds[kind] = list(played(game, seats, arguments.games))
        for kind, moments in kinds.items():
            for t in map(translator, LANGUAGES):
                screens = sorted((s for table in moments for s in hands(table, t)), key=bulk)
                drawn[kind] += len(screens)
                # Every other one in plain Unicode, as while the emoji are not there.
                bulkiest = enumerate(reversed(screens[-arguments.each :]))
                chosen += [(kind, Exhibit(each, n % 2 == 0)) for n, each in bulkiest]
    measured = defaultdict(list)
    taken = asyncio.run(shots([each for _, each in chosen], bool(arguments.screenshots)))
    for (kind, _), shot in zip(chosen, taken, strict=True):
        measured[kind].append(shot)
    tallest = {kind: max(each, key=lambda shot: shot.height) for kind, each in measured.items()}
    print(f"{'':20} drawn  measured  tallest  limit  to the bottom")
    for kind, shot in tallest.items():
        game, name, limit = kind
        counts = f"{drawn[kind]:5} {len(measured[kind]):9}"
        whole = max(each.to_bottom for each in measured[kind])
        print(f"{game:10} {name:9} {counts} {shot.height:8.0f} {limit:6} {whole:14.0f}")
    if arguments.screenshots:
        captions = [f"{kind[0]}, {kind[1]}: {shot.height:.0f} px" for kind, shot in tallest.items()]
        pictures = [shot.picture for shot in tallest.values()]
        save_sheets(pictures, captions, arguments.screenshots / "tallest")
    raise SystemExit(any(shot.height > kind[2] for kind, shot in tallest.items()))


if __name__ == "__main__":
    main()
