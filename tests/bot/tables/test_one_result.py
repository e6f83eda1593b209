"""Every screen that tells of a result tells the same one."""

import csv
import re
from functools import cache
from io import StringIO
from typing import NamedTuple

import pytest

from bot.features.coach.reviews import Review, Reviews
from bot.i18n import translator
from bot.tables import positions, results
from bot.tables.manager import KEPT_IN_MEMORY
from bot.tables.table import Closure, Phase, Player, Presence, Setup, Table
from bot.tables.views import seat_names
from bot.tables.views.hand import HandState, hand_screen
from bot.tables.views.public import table_picture, table_screen
from data import archive
from engine.cpu.arena import play_game
from engine.cpu.levels import Level
from engine.registry import GAMES
from tests.support.databases import first_on_both, on_both
from tests.support.quick import press_custom_id, work_here
from tests.support.traces import download
from tests.support.wording import says, words

EN = translator("en")
SHORT = {"tokyoline": {"deals": 1}}


@cache
def bout(game, seats):
    """A record, and its seats from best to worst. Only the safe in Koira share a place."""
    for number in range(50):
        options = GAMES[game].check(seats, SHORT.get(game, {}))
        record = play_game(GAMES[game], [Level.NORMAL] * seats, options, 1, number).record
        if len(set(record.places)) == (seats if GAMES[game].has_winner else 2):
            return record, sorted(range(seats), key=record.places.__getitem__)
    raise AssertionError("every game was tied")


class Part(NamedTuple):
    """What someone did in a game, and where every screen must put them."""

    name: str
    by_cards: int
    """Their seat, as its place by the cards."""
    place: int | None
    share: tuple[float, float] = (0, 1)
    """Of their seat's moves, those that they made."""
    left: bool = False
    substitute: bool = False
    forfeit: bool = False


LEAVER = Part("Ann", 1, 4, (0, 0.3), left=True, forfeit=True)
GAMES_TO_TELL = {
    "leaver": [LEAVER, Part("Bo", 2, 1), Part("Cy", 4, 3)],
    "time-outs": [Part("Ann", 1, 4, (0, 0.3), forfeit=True), Part("Bo", 2, 1)],
    "substitute for a leaver": [
        LEAVER,
        Part("Bo", 2, 1),
        Part("Cy", 1, None, (0.6, 1), substitute=True),
    ],
    "substitutes for CPUs": [
        LEAVER,
        Part("Bo", 2, 1, (0.5, 1), substitute=True),
        Part("Cy", 3, None, (0.3, 0.6), left=True, substitute=True, forfeit=True),
    ],
    "daily": [Part("Ann", 1, 1)],
}


def table_of(club, game, parts, guests, seats=4, **terms):
    record, best_first = bout(game, seats)
    moves, players = positions.moves_of(record), []
    for part in parts:
        seat = best_first[part.by_cards - 1]
        turns = [number for number, step in enumerate(moves) if step.seat == seat]
        start, stop = (round(len(turns) * each) for each in part.share)
        presence = Presence.LEFT if part.left else Presence.HERE
        player = Player(guests[part.name].id, part.name, seat, presence, part.substitute, part.left)
        player.own_moves, player.missed = turns[start:stop], len(turns) - stop
        players.append(player)
    setup = Setup(game, seats, record.options, "en", **terms)
    table = Table(1, club.guild.id, club.channel.id, setup, "seed", 0, players)
    table.phase, table.state = Phase.FINISHED, positions.after(record, len(moves))
    return table, record


async def store(club, table, record):
    async with club.services.database.transaction() as connection:
        await archive.insert(connection, results.past_game(table, 1e9), record)


def text_of(screen):
    return "\n".join(block for block in screen.blocks if isinstance(block, str))


def standing_in(text, name):
    """What follows a name on the podium."""
    [found] = re.findall(rf"^\S+\u00a0.*\*\*{name}\*\*.*? · (.*)$", text, re.MULTILINE)
    return found


def expected(game, part, score):
    said = []
    if GAMES[game].has_winner:
        place = part.place and words("result-place", place=part.place)
        said = [place, words("result-points", score=score)]
    elif part.place and not part.forfeit:
        said = [words("result-safe" if part.place == 1 else "koira-result-loser")]
    marks = [words("result-substitute") * part.substitute, words("result-forfeit") * part.forfeit]
    return " · ".join(filter(None, said + marks))


def gives_verdict(hand, game, part):
    if part.place is None:
        return says(hand, "result-you-unplaced")
    if part.forfeit:
        return says(hand, "result-you-forfeit")
    if GAMES[game].has_winner:
        return says(hand, "result-you-placed", place=part.place)
    return says(hand, "result-you-safe" if part.place == 1 else "koira-result-you-lost")


def times_the_dog_is_named(text):
    return text.lower().count(words("koira-result-loser").lower())


@pytest.fixture
def no_mistakes(monkeypatch):
    async def study(*_):
        return Review(1, [])

    monkeypatch.setattr(Reviews, "_study", study)


@pytest.mark.parametrize("story", list(GAMES_TO_TELL))
async def test_all_screens_agree(club, game, story, no_mistakes, monkeypatch):
    work_here(monkeypatch)
    parts, is_daily = GAMES_TO_TELL[story], story == "daily"
    guests = {part.name: club.guest(part.name, moderator=True) for part in parts}
    terms = {"kind": "daily", "day": "2001-09-09"} if is_daily else {}
    table, record = table_of(club, game, parts, guests, **terms)
    await store(club, table, record)

    ann = guests["Ann"]
    page = await ann.choose(await ann.slash(f"{game} history"), words("table-number", id=1))
    replay = await press_custom_id(ann, page, f"replay:1:9999:{ann.id}:0")
    podiums = [text_of(table_screen(table, EN)), page.text, replay.text]
    picture = table_picture(table, EN)
    drawn = {each.name.given: each for each in picture.standings}
    sheet = (await download(await ann.slash("export"))).decode("utf-8-sig")
    rows = {row[words("export-column-player")]: row for row in csv.DictReader(StringIO(sheet))}

    for part in parts:
        guest, name = guests[part.name], part.name
        said = expected(game, part, record.scores[table.player(guest.id).seat])
        assert [standing_in(text, name) for text in podiums] == [said] * 3
        listed = await guest.slash(f"{game} history")
        assert f"**{words('table-number', id=1)} · {said}**" in listed.text
        page = await press_custom_id(guest, listed, "review:1")
        assert f"{words('table-number', id=1)} · {said}\n" in page.text
        hand = text_of(hand_screen(table, guest.id, HandState(), EN))
        assert gives_verdict(hand, game, part) and times_the_dog_is_named(hand) <= 1
        if any(each.forfeit for each in parts):
            assert says(hand, "result-note-forfeit", names="Ann")
            assert not GAMES[game].has_winner or standing_in(hand, name) == said
            assert says(hand, "history-stand-in", owner="Ann") == parts[0].left
        assert rows[name][words("export-column-place")] == str(part.place or "")
        assert bool(rows[name][words("result-forfeit")]) == part.forfeit

        assert (name in drawn) == bool(part.place)
        if part.place:
            assert drawn[name].place == (str(part.place) if GAMES[game].has_winner else "")
            assert (drawn[name].score == words("result-forfeit")) == part.forfeit
        is_featured = (
            part.place == 1 if GAMES[game].has_winner else said == words("koira-result-loser")
        )
        assert (name in [each.given for each in picture.featured]) == is_featured

        stats = (await guest.slash(f"{game} stats")).text
        if part.substitute or is_daily:
            assert says(stats, "stats-none")
            assert words("history-uncounted") in listed.text and says(
                hand, "result-note-daily" if is_daily else "result-you-substitute"
            )
        elif GAMES[game].has_winner:
            assert (
                words(
                    "standings-record", games=1, place=f"{part.place}.0", wins=int(part.place == 1)
                )
                in stats
            )
        else:
            assert says(stats, "standings-record-losses", lost=int(part.place != 1), games=1)


async def test_at_two_seats_the_one_who_stays_wins(club):
    guests = {name: club.guest(name) for name in ("Ann", "Bo")}
    parts = [LEAVER, Part("Bo", 2, 1)]
    table, _ = table_of(club, "tokyoline", parts, guests, seats=2)
    medals = re.findall(r"^(\S+)\u00a0\*\*(\w+)", text_of(table_screen(table, EN)), re.MULTILINE)
    assert medals == [("🥇", "Bo"), ("🏳️", "Ann")]


async def test_a_private_game_names_its_dog_once(club):
    ann, terms = club.guest("Ann"), {"kind": "daily", "day": "2001-09-09"}
    table, _ = table_of(club, "koira", [Part("Ann", 4, 4)], {"Ann": ann}, **terms)
    assert times_the_dog_is_named(text_of(hand_screen(table, ann.id, HandState(), EN))) == 1


async def test_a_replay_credits_each_move_to_whoever_made_it(club, game):
    parts = GAMES_TO_TELL["substitute for a leaver"]
    guests = {part.name: club.guest(part.name) for part in parts}
    table, record = table_of(club, game, parts, guests)
    await store(club, table, record)
    ann, _, cy = table.players
    cpu, shown = seat_names.cpu_label(ann.seat, EN), await guests["Bo"].slash(f"{game} history")
    between = [
        number
        for number, step in enumerate(positions.moves_of(record))
        if step.seat == ann.seat and ann.own_moves[-1] < number < cy.own_moves[0]
    ]
    movers = {ann.own_moves[-1]: "Ann", between[0]: cpu, between[-1]: cpu, cy.own_moves[0]: "Cy"}
    for number, mover in movers.items():
        step = await press_custom_id(guests["Bo"], shown, f"replay:1:{number}:1:0")
        assert says(step, "history-next", name=mover)
    assert says(step.text.replace("\u2060", ""), "history-stand-in", name=cpu, owner="Ann")
    assert (step.entries[0]["label"] == words("yozure-history-stop", number=1)) == (
        game == "yozure"
    )


async def test_a_review_judges_only_the_moves_that_one_made_oneself(club, game, monkeypatch):
    parts = GAMES_TO_TELL["substitute for a leaver"]
    guests = {part.name: club.guest(part.name) for part in parts}
    table, record = table_of(club, game, parts, guests)
    await store(club, table, record)
    ann, _, cy = table.players
    seats_moves = [n for n, step in enumerate(positions.moves_of(record)) if step.seat == ann.seat]
    choices = {each.number for each in positions.decisions(record, seats_moves)}
    assert choices - {*ann.own_moves, *cy.own_moves}, "a CPU made some between the two"
    judged = set()

    async def run(job, name, view, made, seed, detail):
        judged.add(int(seed.removeprefix("review/")))

    monkeypatch.setattr(club.services.review_workers, "run", run)
    for player in (ann, cy):
        guest, own = guests[player.name], choices.intersection(player.own_moves)
        judged.clear()
        review = await press_custom_id(guest, await guest.slash(f"{game} history"), "review:1")
        assert judged == own and says(club.look(review.message), "review-none", count=len(own))


async def test_someone_who_was_safe_when_koira_ended_did_not_forfeit(club):
    guests = {name: club.guest(name) for name in ("Ann", "Bo", "Cy")}
    parts = [Part("Ann", 1, 1), Part("Bo", 4, 4, (0, 0.3), left=True), Part("Cy", 2, None)]
    table, record = table_of(club, "koira", parts, guests)
    ann, _, cy = table.players
    table.state = next(
        state
        for made in range(len(record.steps))
        if (state := positions.after(record, made)).has_finished(ann.seat)
    )
    assert not table.state.has_finished(cy.seat)
    table.players.append(Player(9, "Di", ({0, 1, 2, 3} - {p.seat for p in table.players}).pop()))
    table.close(Closure.AGREED)
    await store(club, table, None)
    listed = await guests["Ann"].slash("koira history")
    assert f"{words('table-number', id=1)} · {words('result-safe')}" in listed.text
    board = text_of(table_screen(table, EN))
    for text in (board, (await guests["Ann"].choose(listed, words("table-number", id=1))).text):
        assert (standing_in(text, "Ann"), standing_in(text, "Bo")) == (
            words("result-safe"),
            words("result-forfeit"),
        )
    assert re.fullmatch(r"\d+\scards?", standing_in(board, "Cy"))
    assert says(board, "result-note-others-uncounted")


@first_on_both("game", GAMES)
async def test_a_game_ended_by_agreement_shows_its_scores_and_a_rematch(club, game):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    await club.start(game, ann, bo)
    await club.play(ann, bo, moves=6)
    await ann.press(await ann.press(ann.hand, words("button-leave")), words("button-propose-end"))
    await bo.press(bo.hand, words("button-agree-end"))
    ended = club.board()
    for shown in (ended, ann.hand):
        assert re.fullmatch(r"\d+\s(pt|card)s?", standing_in(shown.text, "Bo"))
        assert says(
            shown,
            "result-note-uncounted",
        )
    assert says(await ann.slash(f"{game} stats"), "stats-none")
    await club.wait(KEPT_IN_MEMORY + 180)
    assert club.sql("SELECT * FROM tables") == []
    await bo.press(ended, "rematch")
    assert club.table().is_open and "after" not in club.board().text


@on_both
async def test_details_outlive_the_table(club):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    await club.start("tokyoline", ann, players=2, deals=1)
    await club.play(ann)
    result = club.board()
    assert "🔒" not in result.text and not says(result, "tokyoline-ending")
    await club.wait(180)
    assert club.sql("SELECT * FROM tables") == []
    details = await bo.press(result, words("button-details"))
    assert details.ephemeral and "🔒" in details.text and says(details, "tokyoline-ending")
    assert standing_in(details.text, "Ann") == standing_in(result.text, "Ann")
    assert club.board().text == result.text


async def test_no_medal_is_given_for_no_wins(club):
    guests = {"Ann": club.guest("Ann")}
    await store(club, *table_of(club, "yozure", [Part("Ann", 2, 2)], guests))
    assert (
        "1\\. **Ann** · " + words("standings-wins", wins=0)
        in (await guests["Ann"].slash("yozure leaderboard", by="wins")).text
    )
