"""Wrong taps in the tutorial, through the real bot."""

from tests.support.owed import lines_of
from tests.support.wording import says, words


async def test_a_wrong_move_is_named_above_what_to_press_instead(club):
    ann = club.guest("Ann")
    await ann.slash("tokyoline tutorial")
    station = words("tokyoline-station-kanda")
    await ann.press(ann.hand, f"{station} JY02 G13")
    await ann.press(ann.hand, words("tokyoline-naming-button", badge="G13"))
    made = words("tokyoline-move-name", station=station, badge="G13")
    assert says("\n".join(lines_of(ann.hand.text)), "hand-wrong-move", move=made)
    assert says(ann.hand, "tokyoline-lesson-goal-wrong")
