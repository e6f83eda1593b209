"""Start times as people type them."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.features.events.times import read
from bot.i18n import LANGUAGES, translator
from bot.i18n.refusal import Refusal

TOKYO, NEW_YORK = ZoneInfo("Asia/Tokyo"), ZoneInfo("America/New_York")
WEDNESDAY = datetime(2026, 12, 30, 15, 0, tzinfo=TOKYO).timestamp()

MEANINGS = {
    "2026-12-30 20:00": "20:00|8pm|8 PM|8:00 p.m.|20|20.00|２０：００|20時|午後8時|夜8時|今夜8時|"
    "tonight at 8|today 20:00|wed 20:00|20時から|  20:00 |in 5 hours",
    "2026-12-30 20:30": "8:30pm|20時半|20時30分|午後8:30",
    "2026-12-30 15:30": "in 30 min|30分後",
    "2026-12-30 15:00": "15:00",
    "2026-12-31 00:00": "12am|0:00|24:00|今夜12時",
    "2026-12-31 01:00": "25時|1am",
    "2026-12-31 08:00": "08:00|8am|朝8時|明日の午前8時",
    "2026-12-31 12:00": "12pm|12:00",
    "2026-12-31 20:00": "tomorrow 8pm|明日20時|thurs 20:00|31/12 20:00|12/31 20:00",
    "2027-01-01 20:00": "fri 20:00|Friday at 8pm|this fri. 8pm|"
    "金曜 20時|金曜日の20:00|金 20:00|1/1 20:00",
    "2027-01-04 20:00": "月曜20時|mon 20:00",
    "2027-01-03 20:00": "日曜日 20:00|日 20時",
    "2027-01-06 10:00": "wed 10:00",
    "2027-01-08 20:00": "2027/1/8 20:00|2027-01-08 20:00|2027-01-08T20:00|2027年1月8日 20時|"
    "1月8日(金) 20:00|1月8日（金）20時|1月8日金曜 20時|jan 8 8pm|8 January 20:00|"
    "Fri, Jan 8th, 2027 at 8pm",
}


@pytest.mark.parametrize("meant", MEANINGS)
def test_a_time_is_read_in_the_servers_zone(meant):
    for typed in MEANINGS[meant].split("|"):
        moment = datetime.fromtimestamp(read(typed, TOKYO, WEDNESDAY), TOKYO)
        assert f"{moment:%Y-%m-%d %H:%M}" == meant, typed


def test_in_japanese_the_month_comes_first():
    assert read("1/8 20:00", TOKYO, WEDNESDAY, True) == read("2027/1/8 20:00", TOKYO, WEDNESDAY)


@pytest.mark.parametrize(
    ("why", "examples"),
    [
        ("which-half", "8|8:00|fri 8|8時|10時|11"),
        ("which-month", "1/8 20:00|8.1.2027 20:00"),
        ("which-week", "next fri 20:00|来週の金曜 20時"),
        ("wrong-weekday", "sat 2027/1/8 20:00|1月8日(土) 20時"),
        ("no-such-day", "2027/2/30 20:00|13/13 20:00|0000/1/1 20:00"),
        ("past", "today 14:00|2026/12/1 20:00|0001/1/1 00:00"),
        ("far", "2028/1/8 20:00|dec 29 20:00|9999/12/31 29:00"),
        ("unreadable", "soon|fri|2027/1/8|jan 18|20:61|30:00|20am|20:00 JST|8-9pm|2000|@everyone|"),
    ],
)
def test_an_unclear_time_is_refused_with_the_reason(why, examples):
    for typed in examples.split("|"):
        with pytest.raises(Refusal) as refused:
            read(typed, TOKYO, WEDNESDAY)
        assert refused.value.key == f"event-time-{why}", typed
        assert all(
            translator(each)(refused.value.key, **refused.value.arguments) for each in LANGUAGES
        )


@pytest.mark.parametrize("typed", ["2027/3/14 02:30", "2026/11/1 01:30"])
def test_a_time_that_the_clocks_skip_or_repeat_is_refused(typed):
    month_before = datetime.strptime(typed, "%Y/%m/%d %H:%M").timestamp() - 30 * 86400
    with pytest.raises(Refusal, match="clocks-change"):
        read(typed, NEW_YORK, month_before)
