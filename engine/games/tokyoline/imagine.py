"""States that fit a view."""

from random import Random

from engine.games.tokyoline.cards import ALL, Cards, each, pack
from engine.games.tokyoline.state import State
from engine.games.tokyoline.view import View


def unseen(view: View) -> Cards:
    seen = pack(view.hand) + pack(play.card for play in view.plays) + sum(map(pack, view.taken))
    return ALL ^ seen


def imagine(view: View, rng: Random) -> State:
    hidden = [1 << card for card in each(unseen(view))]
    rng.shuffle(hidden)
    hands = [
        pack(view.hand) if seat == view.seat else sum([hidden.pop() for _ in range(size)])
        for seat, size in enumerate(view.hand_sizes)
    ]
    return State(
        rules=view.rules,
        hands=hands,
        stock=sum(hidden),
        leader=view.leader,
        plays=view.plays,
        taken=list(map(pack, view.taken)),
        points=list(view.points),
        history=view.history,
        tallies=list(view.tallies),
        events=view.events,
    )
