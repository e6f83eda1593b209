"""Players who mostly play, and otherwise press anything: twice, late, and all at once."""

import asyncio
from collections import deque
from contextlib import suppress

from tests.support.loopback.players import Player, Room, Route, Sighting

MISCHIEF = 0.06
"""The share of a player's deeds that are not simply the next thing to do."""
GLANCE = 0.5
"""About how many seconds an idle player lets pass before looking at the channel."""

_OPENS_A_TABLE = {"play", "reopen", "rematch", "real", "tutorial", "again", "dailyplay"}
_RESTRAINT = {"quit": 0.5, "end": 0.5, "review": 0.1}


class Den(Room):
    """A channel whose regulars keep up to `tables` tables of one game going."""

    def __init__(self, crowd, guild, game, tables, wants_more, channel=None):
        super().__init__(crowd, guild, channel)
        self.game, self.tables, self._wants_more = game, tables, wants_more
        self.opened_at, self.options = 0.0, {}

    @property
    def wants_more(self):
        return self._wants_more(self)


class Rowdy(Player):
    def __init__(self, room, name, rng, locale, nap):
        super().__init__(room, name, rng, locale)
        self._nap = nap
        self._memory = deque(maxlen=40)
        self._nudged = asyncio.Event()

    def see(self, message, sighting):
        super().see(message, sighting)
        if sighting.buttons:
            self._memory.append(message)
        if self.hands:
            self._nudged.set()

    async def live(self):
        while True:
            if not self.server.gateway.connected(self.room.channel.guild):
                await asyncio.sleep(0.1)
            elif self.hands:
                await (self._misbehave() if self.rng.random() < MISCHIEF else self._move())
            elif not await self._is_nudged():
                await (self._misbehave() if self.rng.random() < MISCHIEF else self._look_around())

    async def _is_nudged(self):
        self._nudged.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(self.rng.uniform(0.5, 1.5) * GLANCE):
                await self._nudged.wait()
        return self._nudged.is_set()

    async def _move(self):
        message, hand = self.hands.pop(self.rng.choice(list(self.hands)))
        await briefly(self.press(message, self.tap(hand)))

    async def _look_around(self):
        room, now = self.room, asyncio.get_running_loop().time()
        boards = room.open_boards()
        if len(boards) < room.tables and room.wants_more and now > room.opened_at + 3:
            room.opened_at = now
            await briefly(self.slash(f"{room.game} start", **self._options()))
        elif self.rng.random() < (0.02 if boards else 0.2):
            await self._find_hand()
        elif boards:
            message, board = self.rng.choice(boards)
            if buttons := board.offers(self._reaction(board)):
                await briefly(self.press(message, buttons[0]))

    def _options(self):
        options = {
            "players": self.rng.choice((3, 4)),
            "cpu": self.rng.choice(("easy", "normal", "normal")),
            "pace": self.rng.choice(("fast", "fast", "slow")),
            **self.room.options,
        }
        return options | (
            {"deals": self.rng.randint(1, 2)} if self.room.game == "tokyoline" else {}
        )

    def _reaction(self, board):
        name = self.user.name
        if board.offers("join"):
            return "start" if name in board.text else "join"
        if board.offers("back") and self.rng.random() < 0.5:
            return "back"
        if any(line.startswith("▶️") and name in line for line in board.text.splitlines()):
            return "hand"
        return "sit" if "⏸️" in board.text or self.rng.random() < 0.02 else None

    async def _find_hand(self):
        answer = await briefly(self.slash("hand"))
        if answer.message and (tables := Sighting.of(answer.message).offers("hand")):
            await briefly(self.press(answer.message, self.rng.choice(tables)))

    async def _misbehave(self):
        deeds = {
            self._press_anything: 10,
            self._press_an_old_message: 5,
            self._press_twice: 5,
            self._stampede: 3,
            self._chat: 1,
            self._delete_a_table: 0.5,
            self._take_a_lesson: 0.05,
            self._doze: 0.05,
        }
        await self.rng.choices(list(deeds), list(deeds.values()))[0]()

    def _jab(self, message):
        """Any control at all, except that the evening has to end."""
        controls = [each for each in (*message.buttons, *message.options) if each.enabled]
        if not controls:
            return
        control = self.rng.choice(controls)
        action = Route.of(control.value or control.custom_id).action
        if action in _OPENS_A_TABLE and not self._has_room():
            return
        if self.rng.random() < _RESTRAINT.get(action, 1):
            if control.value:
                self.server.choose(self.user, message, control)
            else:
                self.press(message, control.custom_id)

    def _has_room(self):
        return self.room.wants_more and len(self.room.open_boards()) <= self.room.tables

    async def _press_anything(self):
        """A few presses in a row, so as to get past confirmations and into pages."""
        for _ in range(self.rng.randint(1, 3)):
            public = [message for message, _ in self.room.posts.values()][-2:]
            if messages := public + list(self._memory)[-1:] * 2:
                self._jab(self.rng.choice(messages))
            await asyncio.sleep(0.05)

    async def _press_an_old_message(self):
        if self._memory:
            self._jab(self.rng.choice(self._memory))

    async def _press_twice(self):
        """The same card or two different ones, as if from two devices."""
        for message, hand in list(self.hands.values()):
            first = self.tap(hand)
            self.press(message, first)
            await briefly(self.press(message, self.rng.choice((first, self.tap(hand)))))

    async def _stampede(self):
        for message, _ in self.room.open_boards():
            for player in self.room.players:
                player._jab(message)

    async def _chat(self):
        for _ in range(self.rng.randint(1, 12)):
            self.server.chat(self.user, self.room.channel)

    async def _delete_a_table(self):
        for message, _ in self.room.open_boards()[:1]:
            self.server.delete(message)

    async def _take_a_lesson(self):
        if self.room.wants_more and self._nap:
            self.slash(f"{self.room.game} tutorial")

    async def _doze(self):
        await asyncio.sleep(self.rng.uniform(0, self._nap))


async def briefly(interaction):
    """Nobody sits out the three seconds before trying something else."""
    with suppress(TimeoutError):
        async with asyncio.timeout(1):
            await interaction
    return interaction
