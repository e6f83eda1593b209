"""How tall hands and tables are on a phone: `python -m tests.bench.heights [GAME...]`.

It plays seeded whole games at every seat count, and the tutorials, and draws each screen in both
languages, with and without emoji and a hint. Chromium then measures, 390 px wide, the screens
that the ruler takes for the tallest and some at random. `--all` measures every one.
"""

import argparse
import asyncio
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import discord
import simcord
from discord.ext import commands
from playwright.async_api import async_playwright

from bot.cli.demo_server import emoji_assets
from bot.discord.emoji import ApplicationEmoji
from bot.discord.layout import Layout, uploads
from bot.games.registry import RENDERERS
from bot.i18n import LANGUAGES, translator
from bot.tables.table import Phase
from bot.tables.views.hand import HandState, hand_screen
from bot.tables.views.public import table_picture, table_screen
from bot.testing.hands import choices
from bot.ui.ruler import HAND_HEIGHT, PLAIN, TABLE_HEIGHT, Ruler
from bot.ui.screen import Image, Screen
from engine.cpu.coach import Advice
from engine.registry import GAMES
from tests.support.browser import CHROMIUM, QUIET
from tests.support.seeded_games import crowded, some_options, tables, tutorial

BATCH = 40
"""The preview shows 50 messages."""


class Sample(NamedTuple):
    kind: str
    screen: Screen
    emoji: bool
    estimate: float
    private: bool = True


def hint(table, seat, t):
    """Worded as a real one, but for the rule of thumb's move: a search would take hours."""
    renderer, view = RENDERERS[table.setup.game], table.position.view(seat)
    move = table.game.strategy.rule_of_thumb(table.position, seat)
    reason = renderer.reason(view, Advice(move, 0.35, defaultdict(lambda: 0.35)), t)
    return t("hint", move=renderer.move(move, t), reason=reason)


def hand_states(table, player, t):
    """The first page, with any hint or correction, and one further page."""
    yield HandState()
    if player not in table.awaited:
        return
    first_page = choices(hand_screen(table, player.user_id, HandState(), t))
    picks = [value for _, action, value in first_page if action == "pick" and value]
    note = hint(table, player.seat, t) if table.setup.hints else ""
    for pick in ("", *picks[table.moves % (len(picks) or 1) :][:1]):
        yield HandState(pick, note)
    if not table.setup.hints:
        topic = RENDERERS[table.setup.game].lesson.beats[table.moves].topic
        if (key := f"{table.setup.game}-lesson-{topic}-wrong") in t:
            yield HandState(note=f"⚠️ {t(key)}")


def hands(kind, table, language):
    t, player = translator(language), table.players[0]
    for hand_state in dict.fromkeys(hand_states(table, player, t)):
        for emoji in (True, False):
            screen = hand_screen(table, player.user_id, hand_state, t, emoji)
            ruler = Ruler(RENDERERS[table.setup.game].card_emoji) if emoji else PLAIN
            name = f"{kind}, {'emoji' if emoji else 'Unicode'}"
            yield Sample(name, screen, emoji, ruler.height(screen.blocks))


def table_messages(table, language, image):
    for kind, picture in (("table, picture", image), ("table, text", None)):
        screen = table_screen(table, translator(language), picture)
        yield Sample(kind, screen, False, PLAIN.height(screen.blocks, private=False), False)


def samples(game, games):
    image = None
    for language in LANGUAGES:
        for table in tutorial(game):
            if table.awaited or not table.is_open:
                yield from hands("tutorial", table, language)
    for seats in GAMES[game].seats:
        for seed in range(games):
            language, people = LANGUAGES[(seats + seed // 2) % 2], (1, seats)[seed % 4 == 1]
            usual = tables(game, seats, seed, people=people, options=some_options(game, seed))
            for table in crowded(game, seats, seed) if seed % 4 == 2 else usual:
                is_mine = table.players[0] in table.awaited
                if is_mine or not table.is_open or table.moves % 7 == 0:
                    yield from hands("hand", table, language)
                if is_mine and table.phase is Phase.PLAYING:
                    image = image or Image(
                        table_picture(table, translator(language)).draw(), "table"
                    )
                    yield from table_messages(table, language, image)


async def measure(chosen, folder=None):
    """Each sample's height in Chromium. Given a folder, it saves a screenshot of each."""
    bot, emoji = commands.Bot((), intents=discord.Intents(guilds=True)), ApplicationEmoji()
    bot.on_message = lambda message: asyncio.sleep(0)

    @bot.tree.command()
    async def show(interaction: discord.Interaction, number: int):
        sample = chosen[number]
        view = Layout(sample.screen, emoji.ids if sample.emoji else None)
        send = interaction.response.send_message
        await send(view=view, files=uploads(sample.screen), ephemeral=sample.private)

    heights = []
    async with simcord.run(bot) as env, async_playwright() as playwright:
        await bot.tree.sync()
        await emoji.refresh(bot, upload=True)
        env.backend.bot_user.name, assets = "Yozure", emoji_assets(emoji)
        guild = env.create_guild()
        guest = guild.add_member(env.create_user("Guest"))
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        size, scale = {"width": 390, "height": 900}, 2 if folder else 1
        page = await browser.new_page(viewport=size, device_scale_factor=scale)
        page.set_default_timeout(300_000)
        for start in range(0, len(chosen), BATCH):
            channel = guild.create_text_channel(f"batch-{start}")
            numbers = range(start, min(start + BATCH, len(chosen)))
            for number in numbers:
                await guest.slash(channel, "show", number=number)
            async with env.preview(channel, viewers=[guest], layout="channel", assets=assets) as it:
                await page.goto(it.url)
                await page.wait_for_function("() => window.simcordPreview?.ready")
                messages = page.locator("article.channel-message")
                for number, message in zip(numbers, await messages.all(), strict=True):
                    heights.append((await message.bounding_box())["height"])
                    if folder:
                        await message.screenshot(path=folder / f"{number:03}.png")
                await page.goto("about:blank")
    return heights


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=list(GAMES))
    parser.add_argument("--games", type=int, default=4, help="for each seat count")
    parser.add_argument("--each", type=int, default=10, help="screens to measure of each kind")
    parser.add_argument("--all", action="store_true")
    parser.add_argument("--screenshots", type=Path, metavar="FOLDER")
    arguments, rng = parser.parse_args(), Random(0)
    kinds = defaultdict(dict)
    for game in arguments.names:
        for sample in samples(game, arguments.games):
            screen = replace(sample.screen, blocks=tuple(sample.screen.blocks))
            kinds[game, sample.kind][screen] = sample
    chosen = {}
    for kind, found in kinds.items():
        ranked = sorted(found.values(), key=lambda sample: -sample.estimate)
        tall = len(ranked) if arguments.all else arguments.each * 3 // 4
        others = min(len(ranked[tall:]), arguments.each - arguments.each * 3 // 4)
        chosen[kind] = ranked[:tall] + rng.sample(ranked[tall:], others)
    flat = [sample for each in chosen.values() for sample in each]
    heights, too_tall = iter(asyncio.run(measure(flat, arguments.screenshots))), 0
    print(f"{'':30} screens  measured  tallest  limit  ruler's error")
    for (game, kind), each in sorted(
        (kind, [(sample, next(heights)) for sample in each]) for kind, each in chosen.items()
    ):
        limit = HAND_HEIGHT if each[0][0].private else TABLE_HEIGHT
        errors = [sample.estimate - height for sample, height in each]
        tallest = max(height for _, height in each)
        too_tall += tallest > limit
        counts = f"{len(kinds[game, kind]):7} {len(each):9} {tallest:8.0f} {limit:6}"
        print(f"{game:10} {kind:19} {counts}  {min(errors):+.0f} to {max(errors):+.0f}")
    raise SystemExit(bool(too_tall))


if __name__ == "__main__":
    main()
