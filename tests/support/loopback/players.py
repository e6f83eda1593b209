"""People on the loopback server, who know only what their screens show."""

import re
from typing import NamedTuple

from bot.i18n import translator
from bot.i18n.sources import LANGUAGES
from tests.support.loopback.world import BOT, BUTTON, GALLERY, TEXT, walk

_TITLE = re.compile(
    "|".join(
        translator(each)(key, id=r"(\d+)")
        for each in LANGUAGES
        for key in ("table-number", "kind-solo")
    )
)
_AT_A_TABLE = {"move", "pick", "refresh", "leave", "about"}
_AT_AN_EVENT = {"eventinfo", "eventpage"}
_RETREATS = ("take", "drop")


class Route(NamedTuple):
    action: str
    arguments: tuple

    @staticmethod
    def of(control):
        action, *arguments = control.partition("#")[0].split(":")
        return Route(action, tuple(arguments))


class Sighting(NamedTuple):
    """What one version of a message showed, in a form small enough to keep by the million."""

    at: float
    message_id: int
    user_id: int | None  # None if it was public
    table_id: int | None
    text: str
    buttons: tuple  # of (id, label, emoji, enabled)
    picture: tuple | None  # its file's name and its description

    @classmethod
    def of(cls, message, at=0.0):
        texts, buttons, picture = [message.content] if message.content else [], [], None
        for part in walk(message.components):
            if part["type"] == TEXT:
                texts.append(part["content"])
            elif part["type"] == BUTTON and "custom_id" in part:
                face = part.get("label", ""), part.get("emoji", {}).get("name")
                buttons.append((part["custom_id"], *face, not part.get("disabled")))
            elif part["type"] == GALLERY:
                item = part["items"][0]
                picture = item["media"]["url"].rpartition("/")[2], item["description"]
        reader = message.only_for or message.channel.recipient
        text, user_id = "\n".join(texts), reader and reader.id
        return cls(at, message.id, user_id, _table_id(text, buttons), text, tuple(buttons), picture)

    def offers(self, *actions):
        """The ids of the live buttons that do one of these things."""
        return [
            id for id, *_, enabled in self.buttons if enabled and Route.of(id).action in actions
        ]

    @property
    def move_number(self):
        """For a hand with cards to press, how many moves its seat had made. Otherwise None."""
        cards = (id for id, *_ in self.buttons if id.startswith(("move:", "pick:")))
        return next((int(id.split(":")[2]) for id in cards), None)

    @property
    def is_waiting(self):
        """A hand in play that has nothing to choose, and so no cards on its buttons."""
        return self.move_number is None and bool(self.offers("log") and self.offers("leave"))

    @property
    def is_board(self):
        """The public message of a table, as opposed to a ping."""
        return self.user_id is None and self.table_id is not None and not self.text.startswith("<@")

    @property
    def is_open_board(self):
        return self.is_board and bool(self.offers("join", "about", "log", "resume"))

    @property
    def is_result(self):
        """Of a game played to its end. One that was ended early offers a rematch too."""
        return self.is_board and bool(self.offers("review"))


def _table_id(text, buttons):
    for id, *_ in buttons:
        action, _, rest = id.partition(":")
        if action in _AT_AN_EVENT:
            return None
        if action in _AT_A_TABLE:
            return int(re.split("[:#]", rest)[0])
    title = _TITLE.search(text)
    return int(title[title.lastindex]) if title else None


class Press:
    """A press and its first response, without the many edits that its token goes on to make."""

    def __init__(self, route, interaction):
        self.at, self.user_id, self.route = interaction.at, interaction.user.id, route
        self.response = self.seconds = self.answer = None
        interaction.on_response = self._note

    def _note(self, interaction):
        self.response, self.seconds = interaction.response, interaction.seconds
        self.answer = interaction.message and Sighting.of(interaction.message)


class Crowd:
    """Shows each message to the people who can see it, and keeps a note of all that happens."""

    def __init__(self, server, *, remember=True):
        self.server = server
        self.sightings, self.presses = [], []
        self.remembers = remember
        self.rooms, self.players = {}, {}
        server.hooks.append(self._changed)

    def _changed(self, change):
        message = change.message
        if message.author is not BOT:
            return
        room = self.rooms.get(message.channel)
        if change.kind == "delete":
            if room:
                room.posts.pop(message.id, None)
            return
        sighting = Sighting.of(message, change.at)
        if self.remembers:
            self.sightings.append(sighting)
        reader = message.only_for or message.channel.recipient
        if viewer := self.players.get(reader) if reader else room:
            viewer.see(message, sighting)


class Room:
    """A channel, and the bot's public messages in it."""

    def __init__(self, crowd, guild=None, channel=None):
        self.crowd, self.server = crowd, crowd.server
        self.channel = channel or crowd.server.add_channel(guild)
        self.players = []
        self.posts = {}  # by id: the message and its sighting
        self.ended, self.finished = set(), set()
        crowd.rooms[self.channel] = self

    def see(self, message, sighting):
        self.posts[message.id] = message, sighting
        if sighting.is_board and not sighting.is_open_board:
            self.ended.add(sighting.table_id)
            if sighting.is_result:
                self.finished.add(sighting.table_id)

    def open_boards(self):
        """Oldest first, and without leftovers of tables that were seen to end."""
        return [
            (message, sighting)
            for message, sighting in self.posts.values()
            if sighting.is_open_board and sighting.table_id not in self.ended
        ]


class Player:
    def __init__(self, room, name, rng, locale="en-US"):
        self.room, self.server, self.rng = room, room.server, rng
        self.user = room.server.add_user(name, locale=locale)
        self.hands = {}  # by table: the latest hand and its sighting, while it offers a card
        room.players.append(self)
        room.crowd.players[self.user] = self

    def see(self, message, sighting):
        if sighting.offers("move", "pick"):
            self.hands[sighting.table_id] = message, sighting
        elif sighting.buttons or message.edits:
            held, _ = self.hands.get(sighting.table_id, (message, None))
            if held.id <= message.id:
                self.hands.pop(sighting.table_id, None)

    def tap(self, hand):
        """A card at random. Takes and drops are a last resort, or games would go on for ever."""
        moves, picks = hand.offers("move"), hand.offers("pick")
        bold = [id for id in moves if Route.of(id).arguments[-1] not in _RETREATS]
        if bold and self.rng.random() < (0.7 if picks else 0.95):
            return self.rng.choice(bold)
        return self.rng.choice(picks if picks and self.rng.random() < 0.8 else moves + picks)

    def press(self, message, button):
        interaction = self.server.press(self.user, message, button)
        if self.room.crowd.remembers:
            self.room.crowd.presses.append(Press(Route.of(button), interaction))
        return interaction

    def slash(self, line, **options):
        return self.server.slash(self.user, self.room.channel, line, **options)
