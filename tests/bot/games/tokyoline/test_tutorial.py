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


async def test_a_tap_on_an_outdated_hand_is_not_called_a_wrong_move(club):
    ann = club.guest("Ann")
    await ann.slash("tokyoline tutorial")
    await ann.press(ann.hand, f"{words('tokyoline-station-kanda')} JY02 G13")
    hand = ann.hand
    action, table_id, number, move = hand.enabled("move")[0].split(":")
    outdated = f"{action}:{table_id}:{int(number) + 1}:{move}"
    await ann._send(hand, {"custom_id": outdated, "component_type": 2})
    assert f"⚠️ {words('refused-outdated')}" in ann.hand.text
