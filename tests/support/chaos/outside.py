"""Rowdy players outside the bot's servers: alone in its DM, and in chats that it is not in."""

from tests.support.chaos.rowdy import Rowdy, briefly
from tests.support.loopback.players import Route


class Guest(Rowdy):
    """Only the first in a chat has installed the app. The others have nothing but its buttons."""

    def __init__(self, room, *details, **more):
        super().__init__(room, *details, **more)
        self.user.has_installed = self is room.players[0]

    def _options(self):
        return super()._options() | {"pace": "fast"}

    def _reaction(self, board):
        return "resume" if board.offers("resume") else super()._reaction(board)

    async def _look_around(self):
        if self.user.has_installed:
            await super()._look_around()
        elif boards := self.room.open_boards():
            message, board = self.rng.choice(boards)
            if buttons := board.offers(self._reaction(board)):
                await briefly(self.press(message, buttons[0]))

    def _has_room(self):
        """A lobby whose answer is lost needs `/hand`, or a second press, which these never make."""
        return self.user.has_installed and super()._has_room()

    async def _take_a_lesson(self):
        if self.user.has_installed:
            await super()._take_a_lesson()


class Loner(Rowdy):
    """With no public table to look at, they ask for their games, and start one if there is none."""

    def __init__(self, room, *details, **more):
        super().__init__(room, *details, **more)
        del room.crowd.rooms[room.channel]
        room.channel = self.server.dm(self.user)
        room.crowd.rooms[room.channel] = room

    def see(self, message, sighting):
        super().see(message, sighting)
        if sighting.offers("rematch") and (reviews := sighting.offers("review")):
            self.room.finished.add(Route.of(reviews[0]).arguments[0])

    async def _look_around(self):
        if (answer := await briefly(self.slash("hand"))).message is None:
            return
        routes = {Route.of(button.custom_id): button for button in answer.message.buttons}
        if hands := [button for route, button in routes.items() if route.action == "hand"]:
            await briefly(self.press(answer.message, hands[0].custom_id))
        elif self.room.wants_more and all(route.action != "leave" for route in routes):
            await briefly(self.slash(f"{self.room.game} start", **self._options()))
