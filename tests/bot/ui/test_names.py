"""Names are visible, and distinct wherever they stand together."""

from random import Random

import pytest

from bot.games.registry import RENDERERS
from bot.games.renderer import SeatHolder
from bot.i18n import translator
from bot.tables.views import seat_names
from bot.ui.drawing import canvas, lettering
from bot.ui.names import distinct, distinct_in_crowd, plain, visible
from engine.registry import GAMES
from tests.support.spectating import spectate

OWLS = ["[Night Owls] Team A", "[Night Owls] Team B"]


def apart(*names, width=16):
    return list(distinct(dict(enumerate(names)), width).values())


@pytest.mark.parametrize(
    "blank", ["\u3164", "\u2800\u2800", "\uffa0 \u115f", "\u200d", "\ufe0f", "\u034f\u200b", ""]
)
def test_a_name_that_draws_nothing_is_not_blank(blank):
    assert (visible(blank), plain(blank)) == ("", "?")
    assert plain("\u3164Ann\u2800") == "Ann"


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (OWLS, ["[Night Owl…Team A", "[Night Owl…Team B"]),
        ([OWLS[0], "Ann"], ["[Night Owls] Tea…", "Ann"]),
        (
            ["夜ふかしトランプ部の太郎", "夜ふかしトランプ部の花子"],
            ["夜ふかしトラ…太郎", "夜ふかしトラ…花子"],
        ),
        (["Ann", "Bo", "Ann\u200b"], ["Ann (1)", "Bo", "Ann (2)"]),
        (["Ann", "Ann", "Ann (1)"], ["Ann (2)", "Ann (3)", "Ann (1)"]),
        (["\u3164", "\u2800"], ["? (1)", "? (2)"]),
    ],
)
def test_names_keep_what_tells_them_apart(names, shown):
    assert apart(*names) == shown


def test_any_names_come_out_distinct_and_short():
    rng, parts = Random(0), ["Team ", "夜", "A", "…", " (1)", "\u3164", "x" * 9]
    for _ in range(500):
        names = ["".join(rng.choices(parts, k=rng.randrange(7))) for _ in range(8)]
        width = rng.randrange(2, 25)
        shown = apart(*names, width=width)
        assert len(set(shown)) == 8
        assert all(visible(name) and len(name) <= width + 9 for name in shown)


def test_nobody_passes_for_a_cpu():
    cpu = seat_names.cpu_label(1, translator("en"))
    assert seat_names.apart({7: cpu}) == {7: f"{cpu} (1)"}


@pytest.mark.parametrize("stem", ["[Night Owls] Team ", "夜ふかしトランプ部のメンバー", "さくら"])
def test_a_picture_tells_names_apart_at_its_most_crowded(game, stem, monkeypatch):
    seats, t, drawn = GAMES[game].seats[-1], translator("en"), set()
    endings = "🌸🍀🌙🔥🐕🚃🏮🎴" if stem == "さくら" else "ABCDEFGH"
    faces = [SeatHolder(stem + ending, False) for ending in endings[:seats]]

    def watched(text, style, room=None):
        if room and text.startswith(stem[0]):
            assert lettering._font(24, False).getlength(text) * 0.8 <= room, "it would be cut"
            drawn.add(text)
        return lettering.lettering(text, style, room)

    monkeypatch.setattr(canvas, "lettering", watched)
    first, *_, end = spectate(game, seats, 0, {})
    for picture in (
        RENDERERS[game].table_picture(first, faces, t),
        RENDERERS[game].result_picture(end, faces, t),
    ):
        drawn.clear()
        picture.draw()
        marks = {text.rstrip(")")[-1] for text in drawn}
        assert marks == set("12345678"[:seats] if stem == "さくら" else endings[:seats])


def test_a_whole_server_of_names_that_begin_alike_is_told_apart():
    told = distinct({n: f"Member of the club no. {n:04}" for n in range(5000)})
    assert len(set(told.values())) == 5000
    assert told[1234] == "Member o…no. 1234"


def test_a_few_of_a_crowd_are_called_as_if_all_were_told_apart():
    crowd = {n: f"{n:03} alone" for n in range(200)} | dict.fromkeys(range(200, 240), "Sam")
    crowd |= {300: " S\u200bam", 301: "Member of the club A", 302: "Member of the club B"}
    told = distinct(crowd)
    for shown in (7, 200, 239, 300, 302):
        few = distinct_in_crowd(crowd, [shown, 999])
        assert few[shown] == told[shown] and len(few) < 80
