"""The short chaos run has no tutorial, so its judge of hands meets one here."""

from collections import defaultdict
from types import SimpleNamespace

from tests.support.chaos.redrawing import hand_judge
from tests.support.loopback.players import Sighting
from tests.support.wording import says, words


async def test_a_lessons_correction_is_the_learners_own_hand(club):
    ann = club.guest("Ann")
    await ann.slash("tokyoline tutorial")
    await ann.press(ann.hand, f"{words('tokyoline-station-kanda')} JY02 G13")
    await ann.press(ann.hand, words("tokyoline-naming-button", badge="G13"))
    assert says(ann.hand, "tokyoline-lesson-goal-wrong")
    table, parts = club.table(), [each.to_dict() for each in ann.hand.message.components]
    reader = SimpleNamespace(id=table.players[0].user_id)
    seen = Sighting.of(SimpleNamespace(id=1, content="", components=parts, only_for=reader))
    assert hand_judge([table], defaultdict(list))(seen)
