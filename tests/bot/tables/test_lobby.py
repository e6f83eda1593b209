"""Opening tables, and the commands around them."""

import discord
import pytest

from bot.games.registry import RENDERERS
from bot.i18n import translator
from bot.runtime.clock import MINUTE
from bot.ui.names import safe
from engine.dealer import seed_hash
from engine.registry import GAMES
from tests.support.wording import says, words


async def test_everyone_holds_cards_without_another_press(club, game):
    ann, bo = club.guest("Ann"), club.guest("ボウ", locale="ja")
    await ann.slash(f"{game} start")
    assert club.board().labels[:3] == [
        words("button-join"),
        words("button-leave"),
        words("button-start"),
    ]
    about = await bo.press(club.board(), *club.board().enabled("about"))
    assert seed_hash(club.table().seed)[:32] in about.text
    await bo.press(club.board(), words("button-join"))
    assert (await bo.press(club.board(), "start")).text == words("refused-not-host", "ja")
    await ann.press(club.board(), "start")
    assert club.board().labels[:3] == [
        words("button-hand-short"),
        words("button-sit"),
        words("button-watch"),
    ]
    assert (ann.hand.ephemeral, words("button-rules") in ann.hand.labels) == (True, True)
    assert (bo.hand.ephemeral, words("button-rules", "ja") in bo.hand.labels) == (True, True)


async def test_a_host_whose_token_has_died_gets_a_hand_on_starting(club):
    ann = club.guest("Ann")
    await ann.slash("yozure start")
    await club.wait(20 * MINUTE)
    assert (await ann.press(club.board(), "start")).enabled("pick")


async def test_the_host_removes_someone_and_hosting_passes_when_they_leave(club, game):
    ann, bo, cy = (club.guest(name) for name in ("Ann", "Bo", "Cy"))
    await ann.slash(f"{game} start")
    for guest in (bo, cy):
        await guest.press(club.board(), words("button-join"))
    assert says(await bo.choose(club.board(), "Cy"), "refused-not-host")
    await ann.choose(club.board(), "Cy")
    assert says(cy.hand, "hand-removed")
    assert says(await cy.press(club.board(), words("button-join")), "refused-removed")
    await ann.press(club.board(), words("button-leave"))
    assert words("lobby-host", name="Bo") in club.board().text
    await bo.press(club.board(), words("button-leave"))
    assert club.board().buttons == []


async def test_leave_on_an_old_lobby_never_quits_a_game(club):
    ann = club.guest("Ann")
    await ann.slash("yozure start")
    lobby = club.board()
    await ann.press(lobby, "start")
    assert says(await ann.press(lobby, words("button-leave")), "refused-started")
    assert says(await club.guest("Bo").press(lobby, words("button-join")), "refused-started")
    assert len(club.table().seated) == 1


@pytest.mark.parametrize("kind", ["thread", "voice"])
async def test_tables_work_in_threads_and_voice_chats(club, kind):
    ann = club.guest("Ann")
    if kind == "voice":
        channel = club.guild.create_voice_channel("lounge")
    else:
        with club.env.time_context():
            parent = club.bot.get_channel(club.channel.id)
            await parent.create_thread(name="side", type=discord.ChannelType.public_thread)
        [channel] = club.channel.threads
    await club.start("yozure", ann, channel=channel)
    await club.restart(downtime=20 * MINUTE)
    before = club.board(channel).text
    assert await club.play(ann, moves=2) == 2
    assert club.board(channel).text != before
    assert club.public() == []


async def test_options_that_are_not_the_default_show_behind_the_table_and_in_the_rules(club):
    ann = club.guest("Ann")
    await club.start("koira", ann, min_run=3, take_one=True, players=5)
    about = await ann.press(club.board(), *club.board().enabled("about"))
    terms = about.text.splitlines()[1].split(" · ")[1:]
    assert len(terms) == 2
    rules = await ann.press(about, words("button-rules"))
    assert all(term in rules.text for term in (words("seats", seats=5), *terms))


async def test_a_value_out_of_range_is_refused_by_name(club):
    ann = club.guest("Ann")
    # Discord would stop this itself, unless its copy of the commands were out of date.
    for option in club.env.backend.visible_commands(user_id=ann.id, channel_id=club.channel.id):
        for subcommand in option.get("options", ()):
            for parameter in subcommand.get("options", ()):
                parameter.pop("max_value", None)
    refused = await ann.slash("tokyoline start", deals=9)
    assert says(refused, "refused-option", name="deals") and "0, 1," in refused.text
    assert says(
        await ann.slash("yozure start", players=5), "refused-option", name="players", allowed="3, 4"
    )


async def test_rules_open_on_a_summary_with_pages_behind_it(club, game):
    ann = club.guest("Ann")
    page = await ann.press(await ann.slash(f"{game} rules"), words("button-full-rules"))
    seen = [page.text]
    while len(page.enabled("page")) == 2:
        page = await ann.press(page, words("button-next"))
        seen.append(page.text)
    seats = GAMES[game].default_seats
    pages = RENDERERS[game].rules(seats, GAMES[game].check(seats, {}), translator("en"))
    assert all(text in shown for text, shown in zip(pages[1:], seen, strict=True))
    assert pages[0] in (await ann.choose(page, words("rules-summary"))).text


async def test_a_player_can_fix_their_language_and_a_host_the_tables(club):
    ann = club.guest("Ann")
    assert "日本語" in (await ann.slash("preferences", language="ja")).text
    await club.restart()
    await ann.slash("yozure start", language="en")
    assert (
        words("button-join") in club.board().labels,
        says(
            ann.hand,
            "hand-hosting",
            "ja",
        ),
    ) == (True, True)
    assert words("language-auto") in (await ann.slash("preferences", language="auto")).text


async def test_every_command_is_described_in_both_languages(club):
    def described(node):
        yield node
        for child in node.get("options") or ():
            yield from described(child)

    ann = club.guest("Ann", moderator=True)
    commands = club.env.backend.visible_commands(user_id=ann.id, channel_id=club.channel.id)
    assert {"hand", "help", "tables", *GAMES} <= {command["name"] for command in commands}
    for node in (node for command in commands for node in described(command)):
        japanese = node["description_localizations"]["ja"]
        assert len(node["description"]) <= 100
        assert len(japanese) <= 100 and not japanese.isascii()
        assert all(choice["name_localizations"]["ja"] for choice in node.get("choices") or ())


async def test_commands_are_registered_again_only_when_they_change(club):
    await club.restart()
    assert sum(entry.method == "PUT" for entry in club.env.http_requests) == 1


@pytest.mark.parametrize("name", ["@everyone", "**x**", "[a](b)", "<@1>", "# x", "あ" * 32, "שלום"])
async def test_an_awkward_name_stays_text(club, name):
    await club.start("yozure", club.guest(name), club.guest("Bo"))
    board = club.board()
    assert safe(name) in board.text
    assert name not in board.text.replace("\\#", "") or "\u2069" in safe(name)
    assert (board.message.mentions, board.message.mention_everyone) == ([], False)


async def test_expert_sits_only_under_rules_that_it_has_learnt(club):
    ann = club.guest("Ann")
    refused = await ann.slash("tokyoline start", cpu="expert", scoring="penalty")
    assert says(refused, "refused-expert-rules", options="`scoring`")
    await club.start("tokyoline", ann, cpu="expert", players=2, direction="inner")
    assert await club.play(ann, moves=2) == 2
