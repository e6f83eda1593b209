"""An event in a club, seen and worked through its message."""

import re

from bot.runtime.clock import HOUR, MINUTE
from tests.support.wording import words

_LINE = re.compile(r"^(?:` ?(\d+)`|🥇|🥈|🥉)\u00a0(.*?) · \*\*(\d+)\*\*", re.MULTILINE)


def points(shown):
    """By name, best first, as a screen's standings have them."""
    return {name: int(score) for _, name, score in _LINE.findall(shown.text)}


class Evening:
    def __init__(self, club, organiser):
        self.club, self.organiser = club, organiser

    @classmethod
    async def create(cls, club, organiser, *players, game="tokyoline", name="Night", **options):
        evening = cls(club, organiser)
        evening.echo = await organiser.slash("event create", game=game, name=name, **options)
        for guest in players:
            await guest.press(evening.message, evening.message.enabled("eventjoin")[0])
        return evening

    @property
    def message(self):
        [message] = [each for each in self.club.public() if each.enabled("eventinfo")]
        return message

    @property
    def pings(self):
        return [
            each for each in self.club.public() if each.message.content and each.enabled(*_OURS)
        ]

    def pinged(self):
        """Everyone whom each of the event's pings so far was allowed to notify."""
        posts = [r.json for r in self.club.env.http_requests if r.method == "POST" and r.json]
        return [
            {int(each) for each in post["allowed_mentions"].get("users", ())}
            for post in posts
            if post.get("content") and any(action in str(post["components"]) for action in _OURS)
        ]

    def tables(self):
        """Those in play, as saved."""
        rows = self.club.sql("SELECT id FROM tables WHERE is_open ORDER BY id")
        return [self.club.table(table_id) for (table_id,) in rows]

    async def step(self, name, guest=None):
        """Press a step's button, and confirm it if asked to."""
        guest = guest or self.organiser
        [button] = [each for each in self.message.enabled("eventstep") if f":{name}#" in each]
        answer = await guest.press(self.message, button)
        if answer and answer.ephemeral and answer.enabled("eventstep"):
            await guest.press(answer, answer.enabled("eventstep")[0])
        return answer

    async def take_hands(self, *guests):
        for guest in guests:
            hand = await guest.press(self.message, self.message.enabled("eventhand")[0])
            guest.hand_id = hand.message

    async def play_out(self, *tables):
        """Behind the buttons, which is several times quicker."""
        services = self.club.services
        for table in tables or self.tables():
            while (table := await services.manager.get(table.id)).is_open:
                if not table.awaited:
                    await self.club.env.settle()
                    continue
                player = table.awaited[0]
                move = services.cpu.quick_move(table, player.seat)
                number = table.move_numbers[player.seat]
                with self.club.env._bot_scope():
                    await services.table_service.play(table.id, player.user_id, number, move)
        await self.club.env.settle()

    async def jump(self, seconds):
        """Let a long time pass with the bot down, which is quicker than sweeping through it."""
        await self.club.restart(downtime=seconds)
        await self.club.wait(MINUTE)


class Season(Evening):
    @property
    def date(self):
        """As its message shows it."""
        line = next(line for line in self.message.text.splitlines() if "🕗" in line)
        return int(re.search(r"<t:(\d+):F>", line)[1])

    async def go_to(self, moment):
        """The bot is down until just before, and up from then."""
        await self.club.restart(downtime=moment - 2 - self.club.services.clock.now())
        await self.club.wait(4)

    async def check_in(self, *guests):
        for guest in guests:
            await guest.press(self.pings[-1], words("button-check-in"))

    async def attend(self, *guests):
        date = self.date
        await self.go_to(date - HOUR)
        await self.check_in(*guests)
        await self.go_to(date)

    def seated(self):
        return {player.name for table in self.tables() for player in table.players}

    def roles_pinged(self):
        posts = (r.json for r in self.club.env.http_requests if r.method == "POST" and r.json)
        return [int(id) for p in posts for id in p.get("allowed_mentions", {}).get("roles", ())]


_OURS = ("eventhand", "eventjoin")
