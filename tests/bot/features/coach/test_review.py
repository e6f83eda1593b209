import asyncio

import pytest

from bot.features.coach import reviews
from bot.features.coach.reviews import Finding, Review, Reviews
from bot.features.coach.screens import review_screen
from bot.games.registry import RENDERERS
from bot.i18n import translator
from bot.i18n.refusal import Refusal
from bot.runtime.workers import WorkerFailed
from bot.tables import positions
from data.history import HistoryStore
from engine.cpu.arena import play_game
from engine.cpu.coach import Advice, Mistake
from engine.cpu.levels import Level
from engine.registry import GAMES
from tests.support import results
from tests.support.databases import on_both
from tests.support.quick import finish, press_custom_id, short_game, shows_cards, work_here
from tests.support.wording import says, words


def harsh(judged):
    """A coach who faults every move, the later ones more."""

    async def run(job, name, view, made, seed, detail):
        if (view, made) not in judged:
            judged.append((view, made))
        cost = (1 + judged.index((view, made))) / 100
        return Mistake(next(move for move in view.legal if move != made), cost)

    return run


async def test_the_three_costliest_of_ones_own_decisions_are_shown_privately(club, monkeypatch):
    ann, bo, judged = club.guest("Ann"), club.guest("Bo"), []
    await short_game(club, ann, bo)
    monkeypatch.setattr(club.services.review_workers, "run", harsh(judged))
    result = club.board()
    page = club.look((await ann.press(result, words("button-review"))).message)
    assert page.ephemeral and club.board().text == result.text
    [(seat,)] = club.sql("SELECT seat FROM results WHERE user_id = ?", ann.id)
    assert all(view.seat == seat and len(view.legal) > 1 for view, _ in judged)
    renderer, t, count = RENDERERS["tokyoline"], translator("en"), len(judged)
    for rank, (view, made) in enumerate(judged[:-4:-1]):
        page = await ann.press(page, words("button-next")) if rank else page
        assert says(page, "review-verdict", made=renderer.move(view, made, t))
        assert shows_cards(page.text, "tokyoline", view, t)
        assert says(page, "review-cost-win", points=count - rank)
    assert page.labels[1] == f"{min(3, count)} / {min(3, count)}" and len(judged) == count
    assert not says(page, ("tokyoline-lead", "tokyoline-turn"))
    replay = await ann.press(page, words("review-button-replay"))
    assert f"Ann: **{renderer.move(view, made, t)}**" in replay.text
    assert (
        await ann.press(await ann.press(replay, "+1"), words("review-button-back"))
    ).text == page.text


@on_both
async def test_trying_again_plays_on_privately_from_that_decision_for_nothing(club, monkeypatch):
    ann, bo, judged = club.guest("Ann"), club.guest("Bo"), []
    await short_game(club, ann, bo)
    monkeypatch.setattr(club.services.review_workers, "run", harsh(judged))
    before = club.board().text, club.sql("SELECT user_id, place FROM results ORDER BY user_id")
    page = club.look((await ann.press(club.board(), words("button-review"))).message)
    view, _ = judged[-1]
    for _ in range(2):
        ann.hand_id = (await ann.press(page, words("review-button-again"))).message
        table = club.table()
        assert table.position.view(table.players[0].seat) == view
        assert ann.hand.ephemeral and words("button-hint") in ann.hand.labels
        assert words("tokyoline-trick", trick=view.trick_number - 1) in ann.hand.text, (
            "what came of their last move"
        )
        await finish(club, ann)
        page = ann.hand
        assert page.labels == [words("review-button-again"), words("button-log")]
        assert says(page, "result-note-practice")
    after = club.board().text, club.sql("SELECT user_id, place FROM results ORDER BY user_id")
    assert after == before and club.sql("SELECT count(*) FROM games") == [(1,)]
    stolen = await press_custom_id(bo, bo.hand, f"again:1:{table.setup.taken_from[1]}")
    assert says(stolen, "review-stranger")


async def test_a_stranger_a_failure_and_a_clean_game_are_each_explained(club, monkeypatch):
    ann, outcomes = club.guest("Ann"), [WorkerFailed()]

    async def run(*job):
        if outcomes:
            raise outcomes.pop()

    await short_game(club, ann)
    monkeypatch.setattr(club.services.review_workers, "run", run)
    assert says(
        await club.guest("Cy").press(club.board(), words("button-review")), "review-stranger"
    )
    for key in ("review-failed", "review-none"):
        assert says(club.look((await ann.press(ann.hand, words("button-review"))).message), key)
    assert ann.hand.labels == [
        words("button-rematch"),
        words("button-review"),
        words("button-details"),
        words("button-log"),
    ]


async def test_a_real_review_uses_its_own_worker_and_repeats_after_a_restart(club, monkeypatch):
    ann, texts = club.guest("Ann"), []
    await short_game(club, ann)
    store = HistoryStore(club.services.database)
    record = await store.record(await store.game(club.guild.id, 1), 0)
    [(seat,)] = club.sql("SELECT seat FROM results")
    own = [d.number for d in positions.decisions(record, range(20)) if d.view.seat == seat]
    club.sql("UPDATE results SET own_moves = ?", str(own[:2]))
    texts.append(club.look((await ann.press(club.board(), words("button-review"))).message).text)
    assert (len(club.services.review_workers._all), len(club.services.cpu_workers._all)) == (1, 0)
    await club.restart()
    work_here(monkeypatch)
    texts.append(club.look((await ann.press(club.board(), words("button-review"))).message).text)
    assert texts[0] == texts[1] and says(texts[0], ("review-none", "review-verdict"))


async def test_the_queue_is_bounded_and_takes_one_review_a_person(monkeypatch):
    monkeypatch.setattr(reviews, "LONGEST_QUEUE", 2)
    record = play_game(GAMES["yozure"], [Level.RANDOM] * 4, {}, 0, 0).record
    free = asyncio.Event()

    class Slow:
        async def run(self, *job):
            await free.wait()

    def ask(user_id, game_id):
        return coach.review(user_id, game_id, record, (0,), lambda: asyncio.sleep(0))

    coach = Reviews(Slow())
    queued = asyncio.gather(ask(1, 1), ask(2, 2))
    await asyncio.sleep(0)
    with pytest.raises(Refusal, match="one-at-a-time"):
        await ask(1, 3)
    with pytest.raises(Refusal, match="busy"):
        await ask(3, 3)
    free.set()
    assert [*await queued, await ask(1, 3)] == [Review(1, [])] * 3


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("name", list(GAMES))
def test_every_kind_of_decision_is_shown_with_its_cards(name, language):
    record, t = play_game(GAMES[name], [Level.NORMAL] * 4, {}, 0, 0).record, translator(language)
    game = results.past(1, [results.CPU] * GAMES[name].default_seats, game=name)
    for decision in positions.decisions(record, range(0, 200, 3)):
        better = next(move for move in decision.view.legal if move != decision.made)
        advice = Advice(better, 0.4, {}, Advice(decision.made, 0.277, {}))
        review = Review(1, [Finding(decision, Mistake(better, 0.123, advice))])
        blocks = review_screen(game, review, 0, 1, t, record).blocks
        text = "\n".join(block for block in blocks if isinstance(block, str))
        assert shows_cards(text, name, decision.view, t) and "**12**" in text
        assert RENDERERS[name].reason(decision.view, advice, t) in text
