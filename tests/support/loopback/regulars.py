"""Well-behaved players, who open a table, take their turns and open the next."""

import asyncio
from contextlib import suppress
from random import Random

from bot.i18n import translator
from engine.registry import GAMES
from tests.support.loopback.players import Player, Room

NAMES = ("Hanako", "たろう", "Christopher", "さくら")
ROOMS_PER_SERVER = 4
RETRY = 4
"""Seconds after which someone whose press changed nothing presses again."""


class Regular(Player):
    """Presses about `think` seconds after their turn comes, and sooner within a turn."""

    def __init__(self, room, name, rng, locale, think):
        super().__init__(room, name, rng, locale)
        self.think, self.asks_for_hints = think, False
        self._timer = self._turn = None

    def see(self, message, sighting):
        super().see(message, sighting)
        turn = sighting.table_id, sighting.move_number
        if self.think is not None and sighting.offers("move", "pick"):
            if turn != self._turn:
                self._turn = turn
                if self.asks_for_hints and (hint := sighting.offers("hint")):
                    asyncio.get_running_loop().call_later(0.5, self.press, message, hint[0])
                self._act_in(self.think * self.rng.uniform(0.67, 1.33))
            elif self._timer is None or self._is_retry:
                self._act_in(self.think / 3)

    def _act_in(self, seconds, is_retry=False):
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._act)
        self._is_retry = is_retry

    def _act(self):
        self._timer = None
        if self.think is not None and (held := self.hands.get(self._turn[0])):
            message, hand = held
            self.press(message, self.tap(hand))
            self._act_in(RETRY, is_retry=True)


class Party(Room):
    patience = RETRY
    """Seconds after which it asks again, when told that the bot is full."""

    def __init__(self, crowd, guild, game, humans, think, seed, **options):
        super().__init__(crowd, guild)
        self.game, self.options = game, options
        rng, locale = Random(seed), ("en-US", "ja")[seed // 6 % 2]
        self.host, *self.guests = (Regular(self, n, rng, locale, think) for n in NAMES[:humans])
        self._busy = [translator(locale[:2])(f"refused-{why}") for why in ("busy", "cpus-busy")]
        self._changed = asyncio.Event()
        self.starts = []
        """Each press on *Start*."""

    def see(self, message, sighting):
        super().see(message, sighting)
        self._changed.set()
        for player in self.players:
            if player.user.id in message.pings and not message.edits:
                player.press(message, sighting.offers("hand")[0])

    async def gather(self):
        """Open a lobby and fill it. False if the bot says that it is too busy."""
        while not self.open_boards():
            answer = await self.host.slash(f"{self.game} start", **self.options)
            await self._until(lambda a=answer: self.open_boards() or self.is_refusal(a), 15)
            if self.is_refusal(answer):
                return False
        if self.host.asks_for_hints:
            await self._press_board(self.host, "hints")
        for guest in self.guests:
            while self._offers("join") and not (await self._press_board(guest, "join")).answered:
                pass
        return True

    async def deal(self):
        while self._offers("start"):
            self.starts.append(answer := self._press_board(self.host, "start"))
            is_refused = self.is_refusal(await answer)
            await self._until(
                lambda: not self._offers("start"), self.patience if is_refused else 30
            )

    async def finish(self):
        await self._until(lambda: not self.open_boards(), None)

    async def play(self):
        """One game; or a wait, if the bot is too busy for it."""
        if await self.gather():
            await self.deal()
            await self.finish()
        else:
            await asyncio.sleep(self.patience)

    def is_refusal(self, answer):
        return answer.message is not None and answer.message.text in self._busy

    @property
    def is_playing(self):
        return bool(self.open_boards()) and not self._offers("start")

    def _offers(self, action):
        return any(board.offers(action) for _, board in self.open_boards())

    def _press_board(self, player, action):
        message, board = self.open_boards()[-1]
        return player.press(message, board.offers(action)[0])

    async def _until(self, condition, seconds):
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    self._changed.clear()
                    await self._changed.wait()


def parties(crowd, count, think=3, sizes=(1, 4), **options):
    """A third for each game, and of those half solo and half with four people."""
    games, made = list(GAMES), []
    for number in range(count):
        if number % ROOMS_PER_SERVER == 0:
            guild = crowd.server.add_guild()
        game, humans = games[number % len(games)], sizes[number % len(sizes)]
        made.append(Party(crowd, guild, game, humans, think, seed=number, **options))
    return made
