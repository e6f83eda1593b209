"""Presses that cross, and requests that hang or land late, against the real process."""

import asyncio
import sys
from random import Random

import pytest
import pytest_asyncio

from bot.i18n import translator
from cogs.router import MOST_UNANSWERED
from tests.support.chaos import checks
from tests.support.chaos.storm import Evidence
from tests.support.loopback.faults import Fault
from tests.support.loopback.history import History
from tests.support.loopback.interactions import UPDATE
from tests.support.loopback.limits import Limits
from tests.support.loopback.pings import pings
from tests.support.loopback.players import Crowd, Player, Room
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import Loopback, until
from tests.support.wording import words

pytestmark = pytest.mark.asyncio(loop_scope="module")

SECONDS = 60
"""Only a failure waits this long. A loaded machine must not cause one."""
T = translator("en")
PATIENCE = 2
IMPATIENT_RUN = (
    sys.executable,
    "-c",
    f"""
import asyncio, discord, bot.cli, bot.discord.reply as reply
reply.REQUEST_TIMEOUT, reply.DEFER_AFTER = {PATIENCE}, {SECONDS}
discord.Client.before_identify_hook = lambda *_, **__: asyncio.sleep(0)
bot.cli.main()
""",
    "run",
)
"""`yozure run` without its long waits, and not deferring just because the machine is slow."""


class House:
    """One bot on two shards, which all of these tests share. Each has a channel of its own."""

    def __init__(self, server, history):
        self.server, self.history, self.crowd = server, history, Crowd(server)

    def room(self, shard=0):
        return Room(self.crowd, self.server.add_guild(shard=shard))

    def fault(self, room, fault, method, route, times=1):
        """In one room only, since earlier tests' tables may still be making requests."""
        return self.server.faults.once(fault, method, route, channel=room.channel, times=times)

    async def lobby(self, *names, room=None, game="tokyoline", **options):
        """The room, and its people; only the first of them is seated."""
        room = room or self.room()
        people = [Player(room, name, Random(name)) for name in names]
        options = {"deals": 1, **options} if game == "tokyoline" else options
        people[0].slash(f"{game} start", **options)
        await until(room.open_boards, SECONDS)
        return room, *people

    async def game(self, **options):
        """The room, the one who is to move, and the other."""
        room, host, guest = await self.lobby("Ann", "Bo", players=2, **options)
        await press(guest, "join")
        await press(host, "start")
        await until(lambda: host.hands or guest.hands, SECONDS)
        await until(lambda: any(board.offers("hand") for _, board in room.open_boards()), SECONDS)
        return (room, host, guest) if host.hands else (room, guest, host)

    def table(self, room):
        table_id = next(iter(room.posts.values()))[1].table_id
        return self.history.versions(table_id, last=1)[0].table

    def errors(self):
        return list(checks.log_is_clean(Evidence(self.history, [], [], log=self.bot.log)))


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_house(tmp_path_factory):
    history = History(tmp_path_factory.mktemp("races") / "races.sqlite3")
    settings = {"YOZURE_DATABASE": history.path, "YOZURE_CPU_PAUSE": 0, "YOZURE_PICTURES": 0}
    limits = Limits(rates=False, response_seconds=SECONDS)
    async with Loopback(shards=2, limits=limits) as server:
        house = House(server, history)
        for shard in range(2):
            server.add_channel(server.add_guild(shard=shard))
        async with BotProcess(server, IMPATIENT_RUN, env=settings) as house.bot:
            yield house


@pytest.fixture
def house(shared_house):
    yield shared_house
    shared_house.server.faults.clear()
    assert shared_house.errors() == shared_house.server.violations == []


def press(player, action):
    message, board = player.room.open_boards()[-1]
    return player.press(message, board.offers(action)[0])


async def told(interaction):
    """The private message that a press was answered with."""
    return (await until(lambda: interaction.message, SECONDS)).text


async def move(player):
    while True:
        _, (message, hand) = (await until(lambda: player.hands, SECONDS)).popitem()
        button = player.tap(hand)
        interaction = await player.press(message, button)
        if button.startswith("move"):
            return interaction


async def play_out(room):
    while not room.finished:
        await until(lambda: room.finished or any(p.hands for p in room.players), SECONDS)
        for player in room.players:
            if player.hands:
                await move(player)


@pytest.mark.parametrize("join_first", [True, False])
async def test_join_and_start_at_once_leave_the_guest_wholly_in_or_wholly_out(house, join_first):
    room, ann, bo = await house.lobby("Ann", "Bo")
    order = [(bo, "join"), (ann, "start")][:: 1 if join_first else -1]
    presses = {action: press(player, action) for player, action in order}
    answer = await told(presses["join"])
    await presses["start"]
    table = house.table(room)
    seated = table.player(bo.user.id)
    assert table.state is not None
    assert (answer == T("refused-started")) == (seated is None)
    assert seated is None or (seated.seat >= 0 and not seated.substitute)
    await play_out(room)


async def test_of_five_who_press_for_the_last_seat_one_gets_it_and_four_are_told(house):
    room, _, *rivals = await house.lobby("Ann", *"BCDEF", players=2)
    answers = await asyncio.gather(*(told(press(rival, "join")) for rival in rivals))
    [winner] = [r for r, said in zip(rivals, answers, strict=True) if T("refused-full") not in said]
    assert [player.user_id for player in house.table(room).players][1:] == [winner.user.id]


async def test_one_card_pressed_from_five_devices_is_played_once(house):
    room, mover, _ = await house.game()
    await move(mover)
    other = await until(lambda: next((p for p in room.players if p.hands), None), SECONDS)
    message, hand = next(iter(other.hands.values()))
    while not hand.offers("move"):
        await other.press(message, hand.offers("pick")[0])
        message, hand = next(iter(other.hands.values()))
    await asyncio.gather(*(other.press(message, hand.offers("move")[0]) for _ in range(5)))
    assert len(house.table(room).player(other.user.id).own_moves) == 1


async def test_a_press_does_not_wait_for_an_older_edit_nor_stay_buried_under_it(house):
    _, mover, waiter = await house.game()
    hand = await until(lambda: latest_hand(house, waiter), SECONDS)
    await settled(house)
    release = asyncio.Event()
    lag = house.server.faults.once(Fault(held_until=release), "PATCH", "token", user=waiter.user)
    await move(mover)
    await until(lambda: not lag.left, SECONDS)
    leaving = await waiter.press(hand, hand.button(words("button-leave")).custom_id)
    assert leaving.response == UPDATE
    assert leaving.message.button(words("button-stay"))

    def is_leaving():
        return house.server.current(hand).text == leaving.message.text

    release.set()
    await until(lambda: not is_leaving(), SECONDS)
    await until(is_leaving, SECONDS)


async def test_a_refusal_is_told_even_if_the_hand_changes_while_it_waits_to_be(house):
    _, mover, _ = await house.game()
    message, hand = next(iter(mover.hands.values()))
    await move(mover)
    await settled(house)
    release, leave = asyncio.Event(), hand.offers("leave")[0]
    lag = house.server.faults.once(Fault(held_until=release), route="callback", user=mover.user)
    mover.press(message, leave)
    await until(lambda: not lag.left, SECONDS)
    outdated = mover.press(message, hand.offers("pick", "move")[0])
    mover.press(message, leave)
    await settled(house)
    release.set()
    assert T("refused-outdated") in (await outdated).message.text


def latest_hand(house, player):
    hands = [m for m in house.server.visible(player.user, player.room.channel) if m.ephemeral]
    return hands[-1] if hands and hands[-1].buttons else None


async def settled(house):
    requests = None
    while requests != (requests := house.server.count()):  # noqa: ASYNC110
        await asyncio.sleep(0.1)


async def test_a_lobby_whose_response_was_posted_but_never_confirmed_has_no_twin(house):
    room = house.room()
    lost = house.fault(room, Fault(delay=3600, after=True), "POST", "callback")
    _, ann = await house.lobby("Ann", room=room)
    assert not lost.left
    table_id = house.table(room).id
    first = next(seen.message_id for seen in house.crowd.sightings if seen.table_id == table_id)
    await until(lambda: room.posts and first not in room.posts, SECONDS)
    assert len(room.posts) == 1
    await press(ann, "start")
    await play_out(room)


async def test_a_ping_that_was_posted_but_never_confirmed_is_taken_back(house):
    room, ann, bo = await house.lobby("Ann", "Bo", players=2, pace="slow")
    await press(bo, "join")
    lost = house.fault(room, Fault(delay=3600, after=True), "POST", "channel")
    await press(ann, "start")
    await until(lambda: not lost.left, SECONDS)
    await play_out(room)
    await until(lambda: len(room.posts) == 2 and not pings(room), SECONDS)


async def test_a_table_that_was_being_posted_again_at_a_kill_has_no_twin(house):
    room, ann = await house.lobby("Ann")
    await settled(house)
    [older] = room.posts
    house.fault(room, Fault(delay=3600, after=True), "POST", "channel")
    for _ in range(10):
        house.server.chat(ann.user, room.channel)
    newer = await until(lambda: max(room.posts) > older and max(room.posts), SECONDS)
    await house.bot.restart()
    await until(lambda: list(room.posts) == [newer], SECONDS)


async def test_a_global_rate_limit_that_outlasts_our_patience_does_not_silence_the_bot(house):
    room, _ = await house.lobby("Ann")
    await settled(house)
    house.fault(room, Fault(429, retry_after=PATIENCE + 0.5, is_global=True), "POST", "channel")
    house.server.delete(room.open_boards()[0][0])
    await until(room.open_boards, SECONDS)


async def test_hand_brings_back_a_lobby_that_was_deleted_behind_our_back(house):
    room, ann = await house.lobby("Ann")
    await settled(house)
    [(message, _)] = room.open_boards()
    house.server.delete(message, silently=True)
    ann.slash("hand")
    await until(room.open_boards, SECONDS)


async def test_a_game_is_played_on_each_of_two_shards(house):
    rooms = [(await house.game(room=house.room(shard)))[0] for shard in range(2)]
    assert [house.server.gateway.shard_of(room.channel.guild) for room in rooms] == [0, 1]
    await asyncio.gather(*map(play_out, rooms))
    for room in rooms:
        assert house.history.record(house.table(room).id).seats == ["human", "human"]


async def test_presses_beyond_what_can_be_answered_are_dropped_not_queued(house):
    room, mover, _ = await house.game()
    await settled(house)
    crowd = [Player(room, f"Fan {n}", Random(n)) for n in range(MOST_UNANSWERED)]
    release = asyncio.Event()
    rule = house.fault(room, Fault(held_until=release), "POST", "callback", times=len(crowd))
    held = [press(fan, "about") for fan in crowd]
    await until(lambda: not rule.left, SECONDS)
    dropped = press(mover, "about")
    await until(lambda: "some are dropped" in house.bot.log, SECONDS)
    release.set()
    await asyncio.gather(*held)
    await play_out(room)
    assert dropped.response is None
