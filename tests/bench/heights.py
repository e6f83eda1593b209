"""How tall hands are on a phone: `python -m tests.bench.heights [GAME...]`.

It draws a player's hands in seeded whole games at every seat count, and in the tutorial: in both
languages, with a hint and without, on a first page and a further one. Chromium measures those with
the most text and buttons, 390 px wide, from how things stand to the last choice, and fails if one
is over the limit. It also measures to the bottom of the message, without a hint and with one.
"""

import argparse
import asyncio
from collections import defaultdict
from pathlib import Path
from unicodedata import east_asian_width

from bot.games.registry import RENDERERS
from bot.i18n import translator
from bot.i18n.sources import LANGUAGES
from bot.tables.views.hand import HandState, hand_screen
from bot.testing.hands import choices
from engine.registry import GAMES
from tests.support.gallery import Exhibit, save_sheets, shots
from tests.support.seeded_games import crowded, some_options, tables, tutorial

UP_TO_FOUR_SEATS, ANY_SEATS = 560, 650
REASON = "A reason for a hint, which is as long as any that the coach gives to people."


def hands(table, t):
    """The first player's, if they are awaited: before and after a tap, with and without a hint."""
    player = table.players[0]
    if player not in table.awaited:
        return
    first = hand_screen(table, player.user_id, HandState(), t)
    picks = [value for _, action, value in choices(first) if action == "pick" and value]
    view = table.position.view(player.seat)
    move = RENDERERS[table.setup.game].move(view, view.legal[0], t)
    hint = t("hint", move=move, reason=REASON)
    for pick in ("", *picks[table.moves % (len(picks) or 1) :][:1]):
        for note in ("", hint) if table.setup.hints else ("",):
            yield bool(note), hand_screen(table, player.user_id, HandState(pick, note), t)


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
                screens = [each for table in moments for each in hands(table, t)]
                screens.sort(key=lambda each: -bulk(each[1]))
                drawn[kind] += len(screens)
                for wanted, most in (False, arguments.each), (True, 1):
                    bulkiest = [screen for has_hint, screen in screens if has_hint == wanted][:most]
                    # Every other one in plain Unicode, as while the emoji are not there.
                    exhibits = (Exhibit(each, n % 2 == 0) for n, each in enumerate(bulkiest))
                    chosen += [(kind, wanted, each) for each in exhibits]
    plain, hinted = defaultdict(list), defaultdict(list)
    taken = asyncio.run(shots([each for *_, each in chosen], bool(arguments.screenshots)))
    for (kind, has_hint, _), shot in zip(chosen, taken, strict=True):
        (hinted if has_hint else plain)[kind].append(shot)
    tallest = {kind: max(each, key=lambda shot: shot.height) for kind, each in plain.items()}
    print(f"{'':20} drawn  measured  to the bottom  with a hint  to last choice  limit")
    is_over = False
    for kind, shot in tallest.items():
        game, name, limit = kind
        counts = f"{drawn[kind]:5} {len(plain[kind] + hinted[kind]):9}"
        choice = max(each.to_last_choice for each in plain[kind])
        hint = max((f"{each.height:.0f}" for each in hinted[kind]), key=int, default="-")
        verdict = f"{choice:15.0f} {limit:6}{'  OVER' * (choice > limit)}"
        print(f"{game:10} {name:9} {counts} {shot.height:14.0f} {hint:>12} {verdict}")
        is_over |= choice > limit
    if arguments.screenshots:
        captions = [f"{kind[0]}, {kind[1]}: {shot.height:.0f} px" for kind, shot in tallest.items()]
        pictures = [shot.picture for shot in tallest.values()]
        save_sheets(pictures, captions, arguments.screenshots / "tallest")
    raise SystemExit(is_over)


if __name__ == "__main__":
    main()
