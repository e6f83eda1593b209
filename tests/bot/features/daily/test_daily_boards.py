"""Par, streaks, earlier days and sharing."""

import msgspec
import pytest

from bot.features.daily import par
from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.runtime.workers import WorkerFailed
from bot.tables.cpu import decision_seed
from data.daily import Par
from engine.cpu.levels import choose, strongest
from engine.registry import GAMES
from tests.support.databases import on_both
from tests.support.days import moment, played, skip_to
from tests.support.quick import press_custom_id, shrink
from tests.support.wording import says, words


@pytest.fixture(autouse=True)
def small_searches(monkeypatch):
    shrink(monkeypatch, work=100)


def pars(club):
    rows = club.sql("SELECT par FROM daily_deals")
    return [stored and msgspec.json.decode(stored, type=Par) for (stored,) in rows]


async def test_par_is_what_the_strongest_cpus_moves_earn_a_player_and_is_shared_without_cards(
    club, game
):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    await ann.slash(f"{game} daily")
    decisions = 0
    while (table := club.table()).is_open:
        seat, level = table.players[0].seat, strongest(GAMES[game])
        move = choose(GAMES[game], table.position.view(seat), level, decision_seed(table, seat))
        await press_custom_id(ann, ann.hand, f"move:{table.id}:{table.move_numbers[seat]}:{move}")
        decisions += 1
    assert 10 < decisions < 50
    await club.wait(MINUTE)
    [found] = pars(club)
    assert club.sql("SELECT score, place FROM results") == [(found.score, found.place)]
    board = await ann.press(ann.hand, words("button-daily-board"))
    assert (
        says(board, "daily-par-met", name=words("daily-you"))
        and words("daily-button-play") not in board.labels
    )

    await ann.press(board, words("button-post"))
    [post] = club.public()
    _, heading, entry, *legend, totals, verdict, poster = post.text.splitlines()
    assert says(heading, "history-daily") and len(legend) <= 1
    assert "1. **Ann** · " in entry and says(entry, ("result-points", "koira-daily-faults"))
    assert says(totals, "daily-players", count=1) and says(totals, "daily-par")
    assert (verdict, poster) == (words("daily-par-met", name="Ann"), words("post-by", name="Ann"))
    assert (await bo.press(post, words("daily-button-play-today"))).enabled("move", "pick")
    assert club.table().seed == table.seed


@on_both
async def test_par_is_played_once_and_a_failure_or_restart_only_delays_it(club, monkeypatch):
    tries, play_for_par = [], par.play_for_par

    async def at_the_second_try(deal, workers):
        tries.append(deal)
        if len(tries) == 1:
            raise WorkerFailed
        return await play_for_par(deal, workers)

    monkeypatch.setattr(par, "play_for_par", at_the_second_try)
    assert (await club.guest("Ann").slash("koira daily")).enabled("move")
    assert tries == []
    await club.wait(MINUTE)
    assert pars(club) == [None]
    await club.restart()
    await club.guest("Bo").slash("koira daily")
    await club.restart()
    assert all(pars(club)) and len(tries) == 2


@on_both
async def test_boards_of_today_and_earlier_days_spend_no_attempt(club):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    await skip_to(club, "2040-03-10 12:00")
    played(club, "2040-03-09", bo, ann, par=Par("hard", 35, 1, 0))
    by_button = await ann.press(await ann.slash("yozure leaderboard"), words("kind-daily"))
    today = await ann.slash("yozure daily", board=True)
    assert today.text == by_button.text and "2040-03-10" in today.text
    yesterday = await ann.press(today, words("daily-button-earlier"))
    assert (
        "🥇 1. Bo · 40\xa0pts\xa0🏆" in yesterday.text
        and words("daily-par", merit=words("result-points", score=35)) in yesterday.text
    )
    assert words("daily-par-missed", name=words("daily-you")) in yesterday.text
    bos = await bo.press(await bo.slash("yozure daily", board=True), words("daily-button-earlier"))
    assert says(bos, "daily-par-beaten", name=words("daily-you"))
    assert club.sql("SELECT * FROM tables") == club.sql("SELECT * FROM daily_attempts") == []
    today = await ann.press(yesterday, words("daily-button-later"))
    assert (await ann.press(today, words("daily-button-play"))).enabled("pick")
    assert words("daily-button-play") in (await ann.slash("yozure daily", board=True)).labels


@on_both
async def test_a_streak_counts_any_game_and_ends_with_a_missed_or_void_day(club):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    await skip_to(club, "2040-03-02 12:00")
    played(club, "2040-02-26", ann)
    played(club, "2040-02-27", bo)
    played(club, "2040-02-28", ann, game="tokyoline")
    played(club, "2040-02-29", ann, game="koira")
    played(club, "2040-03-01", ann)

    async def board(guest=ann):
        return (await guest.slash("yozure daily", board=True)).text

    assert says(await board(), "daily-streak-open", days=3) and "🔥" not in await board(bo)
    played(club, "2040-03-02", ann)
    await skip_to(club, "2040-03-03 12:00")
    today = await ann.slash("yozure daily", board=True)
    assert says(await ann.press(today, words("daily-button-earlier")), "daily-streak", days=4)
    club.sql("UPDATE games SET is_void = true WHERE day = '2040-02-29'")
    assert says(await board(), "daily-streak-open", days=2)
    await skip_to(club, "2040-03-04 12:00")
    assert "🔥" not in await board()


async def test_in_koira_the_safe_come_first_and_then_the_fewest_takes(club):
    guests = [club.guest(name) for name in ("Ann", "Bo", "Cy", "Di")]
    await skip_to(club, "2040-03-10 12:00")
    played(club, "2040-03-09", *guests, game="koira")
    for guest, is_dog, takes in zip(guests, (1, 0, 0, 0), (0, 5, 1, 1), strict=True):
        result = (-is_dog, 1 + 3 * is_dog, f'{{"takes": {takes}}}', guest.id)
        club.sql("UPDATE results SET score = ?, place = ?, figures = ? WHERE user_id = ?", *result)
    today = await guests[1].slash("koira daily", board=True)
    safe, dog = words("result-safe"), words("koira-result-loser")
    assert (await guests[1].press(today, words("daily-button-earlier"))).text.splitlines()[2:6] == [
        f"🥇 1. Cy · {safe} · " + words("koira-daily-faults", count=1),
        f"🥇 1. Di · {safe} · " + words("koira-daily-faults", count=1),
        f"🥉 3. **Bo** · {safe} · " + words("koira-daily-faults", count=5),
        f"▫️ 4. Ann · 🐕\xa0{dog} · " + words("koira-daily-faults", count=0),
    ]


@on_both
async def test_from_tokyo_to_los_angeles_the_next_deal_waits_for_its_date(club):
    mo = club.guest("Mo", moderator=True)
    await skip_to(club, "2040-01-02 03:00")
    assert says(await mo.slash("settings", time_zone="Tokyo"), "settings-zone-now")
    await mo.slash("koira daily")
    opens = int(moment("2040-01-03 08:00"))
    told = await mo.slash("settings", time_zone="Los Angeles")
    assert says(told, "settings-zone-later", when=f"<t:{opens}:f>")
    assert not says(await mo.slash("settings"), "settings-zone-later")

    await skip_to(club, opens - 16 * HOUR)
    assert says(await mo.slash("koira daily"), "daily-not-yet", when=f"<t:{opens}:R>")
    board = await mo.slash("koira daily", board=True)
    assert says(board, "daily-not-yet", when=f"<t:{opens}:R>") and board.labels == [
        words("daily-button-earlier")
    ]
    assert not says(board, "daily-nobody")
    await skip_to(club, opens + 1)
    await mo.slash("koira daily")
    setup = club.table().setup
    assert (setup.day, setup.closes_at) == ("2040-01-03", opens + DAY)
