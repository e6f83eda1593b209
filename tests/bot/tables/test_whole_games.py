"""Whole games, by the real buttons."""

import re
import zlib

import msgspec

from bot.games.registry import RENDERERS
from engine import match
from engine.lesson import LEARNER
from engine.record import Record
from engine.registry import GAMES
from tests.support.taps import make
from tests.support.wording import words

SHORT = {"tokyoline": {"deals": 1}, "yozure": {"rounds": 2}}


def finished(club):
    """The one stored record, once it is known to replay to the stored results."""
    [(packed,)] = club.sql("SELECT record FROM records")
    record = msgspec.json.decode(zlib.decompress(packed), type=Record)
    *_, (end, _) = match.replay(GAMES[record.game], record)
    assert (end.outcome().scores, end.outcome().places) == (record.scores, record.places)
    for seat, place, score in club.sql("SELECT seat, place, score FROM results"):
        assert (place, score) == (record.places[seat], record.scores[seat])
    assert len(club.public()) == 1
    assert club.board().enabled("rematch")
    return record


async def test_one_person_plays_three_cpus(club, game):
    ann = club.guest("Ann")
    await club.start(game, ann, **SHORT.get(game, {}))
    await club.play(ann)
    assert sorted(finished(club).seats) == ["human", "normal", "normal", "normal"]
    assert ann.hand.labels == [
        words("button-rematch"),
        words("button-review"),
        words("button-details"),
        words("button-log"),
    ]


async def test_four_people(club):
    guests = [club.guest(name) for name in ("Ann", "Bo", "Cy", "Di")]
    await club.start("yozure", *guests, rounds=2)
    assert all(guest.hand.enabled("pick") for guest in guests)
    await club.play(*guests)
    assert finished(club).seats == ["human"] * 4
    assert all(name in club.board().text for name in ("Ann", "Bo", "Cy", "Di"))


async def test_three_seats_in_japanese(club):
    aki = club.guest("あき", locale="ja")
    await club.start("yozure", aki, players=3, five_tricks=True, cpu="easy")
    while await aki.move():
        for shown in (aki.hand, club.board()):
            prose = re.sub(r"[0-9a-f]{32}|CPU", "", " ".join([shown.text, *shown.labels]))
            assert not re.search("[A-Za-z]{2}", prose)
    record = finished(club)
    assert (len(record.seats), record.options) == (3, {"five_tricks": True, "rounds": 6})
    assert words("result-heading", "ja") in club.board().text


async def test_koira_with_eight_seats(club):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    await club.start("koira", ann, bo, players=8, trump_ends=True)
    await club.play(ann, bo)
    assert len(finished(club).seats) == 8


async def test_tokyo_line_with_a_passed_naming(club):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    await club.start("tokyoline", ann, bo, players=2, deals=1)
    leader = next(guest for guest in (ann, bo) if guest.hand.enabled("pick"))
    await leader.press(leader.hand, leader.hand.enabled("pick")[0])
    [passing] = [move for move in leader.hand.enabled("move") if move.count(" ") == 1]
    await leader.press(leader.hand, passing)
    await club.play(ann, bo)
    lead, naming = finished(club).steps[1:3]
    assert (len(lead.move.split()), len(naming.move.split())) == (2, 3)


async def test_hard_cpus_think_in_a_worker(club):
    ann = club.guest("Ann")
    await club.start("tokyoline", ann, players=2, deals=1, cpu="hard")
    await club.play(ann)
    assert "hard" in finished(club).seats
    assert len(club.services.cpu_workers._all) == 1


async def test_the_tutorial_teaches_counts_for_nothing_and_leads_to_a_real_table(club, game):
    ann = club.guest("Ann")
    await ann.slash(f"{game} tutorial")
    corrected = False
    for step in RENDERERS[game].lesson.moves:
        if step.seat != LEARNER:
            continue
        assert "🎓" in ann.hand.text
        before = club.table()
        others = [move for move in before.position.legal_moves(LEARNER) if move != step.move]
        if others and not corrected:
            corrected = "⚠️" in (await make(ann, others[0])).text
            assert corrected and club.table() == before
        await make(ann, step.move)
    assert corrected
    assert club.public() == [] == club.sql("SELECT * FROM games")
    await ann.press(ann.hand, words("button-real-game"))
    assert words("hints-on") in club.board().text


async def test_a_rematch_keeps_the_options_and_seats_those_who_press_it(club):
    ann, bo, cy = club.guest("Ann"), club.guest("Bo"), club.guest("Cy")
    await club.start("tokyoline", ann, bo, players=3, deals=1, scoring="points")
    await club.play(ann, bo)
    first, result = club.table(), club.board()
    await club.wait(180)
    await club.restart()
    await bo.press(result, "rematch")
    await cy.press(result, "rematch")
    second = club.table()
    assert second.id == first.id + 1
    assert msgspec.structs.replace(second.setup, opened_at=first.setup.opened_at) == first.setup
    assert [player.name for player in second.players] == ["Bo", "Cy"]
    await ann.press(club.public()[-1], words("button-decline"))
    await bo.press(club.board(), "start")
    assert await club.play(bo, cy, moves=3) == 3
