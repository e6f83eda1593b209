"""Over seeded games at every size and option: the news names every card, winner and reason."""

from collections import Counter
from itertools import pairwise

import pytest

from bot.games.yozure import RENDERER
from bot.games.yozure.cards import EMOJI, face
from bot.i18n import translator
from bot.i18n.sources import LANGUAGES
from bot.tables.views import seat_names
from bot.tables.views.hand import HandState, hand_screen
from engine.games.yozure.events import DroppedOut, RoundEnded, RoundStarted, TrickEnded, TrumpNamed
from engine.games.yozure.scoring import Status
from tests.support.seeded_games import tables

SETUPS = [(4, {}), (4, {"rounds": 1}), (3, {"rounds": 3}), (3, {"five_tricks": True, "rounds": 3})]


def plain(text):
    return text.replace("\u00a0", " ").replace("\u2060", "")


def new_events(before, after):
    old, new = before.state.events, after.state.events
    last = max(place for place, event in enumerate(new) if event is old[-1])
    return new[last + 1 :]


def owed_for(event, before, names, reader, t):
    """The lines that must be read, in order, worked out from the state before a move."""

    def about(seat, key, **arguments):
        return t(key, name=names[seat], who="you" if seat == reader else "other", **arguments)

    was = before.state.view(None)
    match event:
        case TrickEnded(_, plays, prize, winner, spirited):
            yield from (f"{face(play.card)} {names[play.seat]}" for play in plays)
            cards = [play.card for play in plays]
            led, trumps = cards[0][0], [card for card in cards if card[0] == was.trump]
            if spirited is not None:
                loss = sum(was.at_risk(spirited))
                yield about(spirited, "yozure-spirited", suit=EMOJI[led], loss=loss)
                penalty = min(3, was.totals[spirited])
                yield t("yozure-loss", lost=loss - penalty, penalty=penalty)
            if winner is None:
                assert not any(card[0] == was.trump for card in cards[1:])
                yield t("yozure-removed", points=prize)
            if winner is not None:
                is_trumped = trumps and led != was.trump
                how = ("trumps" if trumps[1:] else "trump") if is_trumped else "led"
                best = max(trumps or [card for card in cards if card[0] == led])
                why = t(f"yozure-won-by-{how}", suit=EMOJI[best[0]])
                yield about(winner, "yozure-took", points=prize, why=why)
                if cards.count(best) == 2:
                    yield t("yozure-won-by-later", card=face(best))
        case DroppedOut(seat):
            yield about(seat, "yozure-dropped", points=was.at_risk(seat)[0])
        case RoundEnded(number, scores):
            stayed = [seat for seat, score in enumerate(scores) if score.status is Status.IN]
            key = "yozure-round-over" if stayed[1:] else "yozure-round-over-alone"
            yield about(stayed[0], key, number=number)
            for seat in sorted(range(len(scores)), key=lambda seat: -scores[seat].total):
                total = scores[seat].total
                change = f"{total - was.totals[seat]:+}".replace("-", "−").replace("+0", "±0")
                yield about(seat, "yozure-result-line", change=change, total=total)
        case RoundStarted(number):
            yield t("yozure-round-begins", number=number)
        case TrumpNamed(seat, suit):
            yield about(seat, "yozure-named", suit=EMOJI[suit])


def assert_in_order(lines, text):
    rest = plain(text)
    for line in lines:
        assert line in rest, f"{line} is missing from\n{text}"
        rest = rest.partition(line)[2]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("seats", "options"), SETUPS)
def test_a_hand_tells_all_since_its_players_move_and_the_table_and_log_tell_it_too(
    seats, options, language
):
    t, seen = translator(language), Counter()
    for seed in range(4):
        played, owed = list(tables("yozure", seats, seed, options=options, timeouts=0.05)), []
        for before, table in pairwise(played):
            me, public = table.players[0], table.state.view(None)
            names = seat_names.names(table, t)
            mine = [t("yozure-you") if seat == me.seat else name for seat, name in enumerate(names)]
            owed = [] if me.own_moves[-1:] == [before.moves] else owed
            for event in new_events(before, table):
                seen[type(event)] += 1
                owed += owed_for(event, before, mine, me.seat, t)
                told = list(owed_for(event, before, names, None, t))
                for screen in (RENDERER.table, RENDERER.log) if told else ():
                    assert_in_order(told, screen(public, names, t))
            news, *rest = hand_screen(table, me.user_id, HandState(), t).blocks
            assert_in_order(owed, news)
            in_play = [f"{face(play.card)} {mine[play.seat]}" for play in public.trick]
            assert_in_order(in_play, next(each for each in rest if each and isinstance(each, str)))
    assert seen[TrickEnded] > 10 and seen[DroppedOut] and seen[RoundEnded]
