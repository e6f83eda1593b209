"""A tutorial that was under way when its script changed begins again."""

from dataclasses import replace

import pytest

from bot.games.registry import LESSONS, RENDERERS
from bot.i18n import translator
from engine.lesson import LEARNER
from tests.support.games.koira_example import EXAMPLE as KOIRA
from tests.support.games.yozure_example import EXAMPLE as YOZURE
from tests.support.taps import make
from tests.support.wording import words


@pytest.mark.parametrize(
    ("game", "released", "steps"),
    [("yozure", YOZURE, 0), ("yozure", YOZURE, 9), ("koira", KOIRA, 11)],
)
async def test_it_begins_again_and_can_be_finished(club, monkeypatch, game, released, steps):
    ann = club.guest("Ann")

    async def follow(lesson, steps=None):
        for step in [step for step in lesson.moves if step.seat == LEARNER][:steps]:
            await make(ann, step.move)

    with monkeypatch.context() as earlier:
        earlier.setitem(LESSONS, game, released)
        earlier.setitem(RENDERERS, game, replace(RENDERERS[game], lesson=released))
        earlier.setattr("bot.tables.views.tutorial.note", lambda *_: "")
        await club.restart()
        await ann.slash(f"{game} tutorial")
        await follow(released, steps)
        old_hand = ann.hand
        club.sql("UPDATE tables SET body = json_remove(body, '$.script')")
    await club.restart()
    await ann.press(old_hand, old_hand.enabled("move", "pick")[0])
    assert translator("en")(f"{game}-lesson-goal")[:30] in ann.hand.text
    await follow(LESSONS[game])
    assert words("button-real-game") in ann.hand.labels
