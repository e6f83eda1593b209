"""Screens as a phone shows them: in simcord's page, in Chromium, 390 px wide."""

import asyncio
import re
from base64 import b64encode
from io import BytesIO
from itertools import accumulate
from typing import NamedTuple

import discord
import simcord
from discord.ext import commands
from PIL import Image, ImageDraw, ImageFont
from playwright.async_api import async_playwright
from simcord.backend.cdn import CDN_BASE

from bot.discord.emoji import art_of
from bot.discord.layout import Layout, uploads
from bot.games.registry import RENDERERS
from bot.ui.screen import Screen
from tests.support.browser import CHROMIUM, QUIET

BATCH = 45
"""The page shows 50 messages."""
_EMOJI_NAME = re.compile(r"<:(\w+):\d+>|'name': '(\w+)', 'id'")
_HEIGHTS = """messages => messages.map(message => {
    const box = message.querySelector(".component-container").getBoundingClientRect();
    const second = message.querySelectorAll(".text-display")[1];
    const top = second ? second.getBoundingClientRect().top : box.top;
    const choices = [...message.querySelectorAll(".component-row")].at(-2);
    return [box.bottom - top, (choices?.getBoundingClientRect() ?? box).bottom - top];
})"""


class Exhibit(NamedTuple):
    screen: Screen
    emoji: bool = True


class Shot(NamedTuple):
    height: float
    """From the second text, which in a hand says how things stand, to the bottom."""
    to_last_choice: float
    picture: Image.Image | None


class _WithBlanks(Layout):
    def _block(self, block):
        part = super()._block(block)
        if "content" in part:
            part["content"] = re.sub(r"<:\w+:", "<:blank:", part["content"])
        return part


async def shots(exhibits, pictures=False, locale="en-US"):
    bot = commands.Bot((), intents=discord.Intents(guilds=True))
    art = {each.name: each for game in RENDERERS for each in art_of(game)}
    bot.on_message = lambda message: asyncio.sleep(0)

    names = []

    @bot.tree.command()
    async def hand(interaction: discord.Interaction, number: int):
        screen, with_emoji = exhibits[number]
        ids = dict.fromkeys(art, blank.id) if with_emoji else None
        names.extend(map("".join, _EMOJI_NAME.findall(str(Layout(screen, ids).to_components()))))
        view = _WithBlanks(screen, ids)
        await interaction.response.send_message(view=view, files=uploads(screen), ephemeral=True)

    taken = []
    async with simcord.run(bot, settle_timeout=60) as env, async_playwright() as playwright:
        await bot.tree.sync()
        # simcord starts a process for each image, so all emoji share one until the page is drawn.
        png = next(iter(art.values())).draw()
        blank = await bot.create_application_emoji(name="blank", image=png)
        assets = {f"{CDN_BASE}/emojis/{blank.id}.png": ("blank.png", png)}
        guild = env.create_guild()
        guest = guild.add_member(env.create_user("Guest"))
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page = await browser.new_page(viewport={"width": 390, "height": 2000})
        page.set_default_timeout(300_000)
        for start in range(0, len(exhibits), BATCH):
            names.clear()
            channel = guild.create_text_channel(f"batch-{start}")
            for number in range(start, min(start + BATCH, len(exhibits))):
                await guest.slash(channel, "hand", number=number)
            preview = env.preview(
                channel, viewers=[guest], layout="channel", assets=assets, locale=locale
            )
            async with preview as it:
                await page.goto(it.url)
                await page.wait_for_function("() => window.simcordPreview?.ready")
                images = page.locator("article img.custom-emoji")
                assert await images.count() == len(names)
                if pictures:
                    await _draw_emoji(images, names, art)
                messages = page.locator("article.channel-message")
                heights = await messages.evaluate_all(_HEIGHTS)
                for height, message in zip(heights, await messages.all(), strict=True):
                    png = pictures and await message.locator(".component-container").screenshot()
                    taken.append(Shot(*height, Image.open(BytesIO(png)) if png else None))
                await page.goto("about:blank")
    assert len(taken) == len(exhibits)
    return taken


async def _draw_emoji(images, names, art):
    drawn = {name: b64encode(art[name].draw()).decode() for name in set(names)}
    script = """(images, drawn) => Promise.all(images.map((image, at) => {
        const bytes = Uint8Array.from(atob(drawn[at]), char => char.charCodeAt(0));
        image.src = URL.createObjectURL(new Blob([bytes], {type: "image/png"}));
        return image.decode();
    }))"""
    await images.evaluate_all(script, [drawn[name] for name in names])


def save_sheets(pictures, captions, stem, across=5):
    """Side by side, each under its caption, in the files `STEM-1.png` and so on."""
    stem.parent.mkdir(parents=True, exist_ok=True)
    gap, font = 24, ImageFont.load_default(16)
    for number, first in enumerate(range(0, len(pictures), across), 1):
        row = pictures[first : first + across]
        edges = list(accumulate((each.width + gap for each in row), initial=gap))
        sheet = Image.new("RGB", (edges[-1], max(each.height for each in row) + 2 * gap), "#1a1a1e")
        for left, picture, caption in zip(edges, row, captions[first:], strict=False):
            ImageDraw.Draw(sheet).text((left, 3), caption, "white", font)
            sheet.paste(picture, (left, gap))
        sheet.save(f"{stem}-{number}.png")
