"""Why the coach prefers its move to another."""

from collections import Counter

from bot.games.comparison import CLEAR, Comparison, percent, unrivalled
from bot.games.yozure.cards import EMOJI, face, faces
from bot.i18n import Translator
from engine.cpu.coach import Advice
from engine.game import Move
from engine.games.yozure.cards import RANK, Card, spectre_points
from engine.games.yozure.imagine import unseen_cards
from engine.games.yozure.moves import DROP, Phase
from engine.games.yozure.scoring import BRAVERY, TOP_CARD, ZERO_WIN
from engine.games.yozure.view import View

_PROSPECTS = {"top_card": TOP_CARD, "zero_win": ZERO_WIN, "bravery": BRAVERY}
_WORTH_A_MENTION = 0.25
_FEWEST_POINTS = 2
"""What the coach takes a lead to risk, at the least: the rest of the round."""


def reason(view: View, advice: Advice, t: Translator) -> str:
    if advice.other is None:
        return unrivalled("yozure", len(view.legal), advice, t)
    both = Comparison("yozure", advice, advice.other, _instead(advice.other.move, t), t)
    ours, theirs = advice.move.split()[1:], advice.other.move.split()[1:]
    if view.phase is Phase.TRUMP:
        said = _naming(view, ours[0], theirs[0], both)
    elif view.phase is not Phase.PLAY:
        said = _parting(view, ours, theirs, both)
    elif view.trick:
        said = _following(view, ours[0], theirs[0], both)
    else:
        said = _leading(view, ours, theirs, both)
    return (
        said
        or both.clearest(_PROSPECTS)
        or both.points("points")
        or (view.phase is Phase.PLAY and _fine_point(view, ours, theirs, both))
        or both.outlook()
    )


def _instead(move: Move, t: Translator) -> str:
    verb, *named = move.split()
    if not named:
        return t("why-yozure-if-drop" if move == DROP else "why-yozure-if-keep")
    return t("why-with", move=EMOJI[named[0]] if verb == "trump" else faces(named))


def _naming(view: View, suit: str, other: str, both: Comparison) -> str | None:
    ours, theirs = ([card for card in view.hand if card[0] == named] for named in (suit, other))
    if len(ours) > len(theirs):
        return both.say("more-trumps", ours=len(ours), theirs=len(theirs), instead=both.instead)
    if ours and sum(map(RANK.__getitem__, ours)) > sum(map(RANK.__getitem__, theirs)):
        return both.say("higher-trumps", cards=faces(ours[-2:]), suit=EMOJI[other])
    return None


def _parting(view: View, ours: list[Card], theirs: list[Card], both: Comparison) -> str | None:
    """What giving up these cards leaves in hand, that giving up the others would not."""
    if view.phase is Phase.EXCHANGE and len(ours) > len(theirs):
        return both.say("free-draw")
    kept, lost = Counter(theirs) - Counter(ours), Counter(ours) - Counter(theirs)
    if not kept or not lost:
        return None
    keep, lose = (max(cards, key=lambda card: _strength(view, card)) for cards in (kept, lost))
    if keep[0] == view.trump != lose[0]:
        return both.say("keeps-trump", card=face(keep), other=face(lose))
    if emptied := _emptied(view, ours) - _emptied(view, theirs):
        return _void(view, min(emptied), both)
    if RANK[keep] > RANK[lose]:
        return both.say("keeps-higher", card=face(keep), other=face(lose))
    if RANK[keep] < RANK[lose] and RANK[keep] <= 2:
        return both.say("keeps-lower", card=face(keep), other=face(lose))
    held = Counter(card[0] for card in view.hand)
    if held[lose[0]] > held[keep[0]]:
        return both.say("safer-lead", card=face(keep), other=face(lose))
    if held[lose[0]] < held[keep[0]]:
        return both.say("shortens", suit=EMOJI[lose[0]], other=EMOJI[keep[0]])
    return None


def _leading(view: View, ours: list[Card], theirs: list[Card], both: Comparison) -> str | None:
    points, penalty = view.at_risk(view.leader)
    if not ours:
        if points and both.gap("spirited_away") <= -CLEAR / 2:
            risk = both.theirs.odds["spirited_away"]
            return both.say("banks", points=points, card=face(theirs[0]), percent=percent(risk))
        return both.clearest({"spirited_away": -1})
    stake = _FEWEST_POINTS + points + penalty
    return both.clearest({"spirited_away": -stake, "wins_trick": view.prize, **_PROSPECTS}) or (
        _saving(view, ours[0], theirs[0], both) if theirs else None
    )


def _following(view: View, card: Card, other: Card, both: Comparison) -> str | None:
    is_last = len(view.trick) + 1 == len(view.order)
    if is_last and view.prize and view.would_win(card) and not view.would_win(other):
        return both.say("takes", points=view.prize, other=face(other))
    spectre, extra = both.ours.odds.get("spectre", 0), spectre_points(card) - spectre_points(other)
    if said := both.clearest({"wins_trick": view.prize, **_PROSPECTS}):
        return said
    if spectre >= _WORTH_A_MENTION and extra > 0:
        points = spectre_points(card)
        key = "spectre-sure" if is_last else "spectre"
        return both.say(key, points=points, less=points - extra, instead=both.instead)
    if both.gap("wins_trick") <= -CLEAR and not view.is_last_trick:
        return both.chances("wins_trick", "must-lead")
    return _saving(view, card, other, both)


def _saving(view: View, card: Card, other: Card, both: Comparison) -> str | None:
    """What one card leaves for later tricks, that the other would not."""
    if view.is_last_trick:
        return None
    if _strength(view, other) > _strength(view, card):
        return both.say("saves-trump" if other[0] == view.trump else "saves", card=face(other))
    if len(view.hand) > 2 and _emptied(view, [card]) and not _emptied(view, [other]):
        return _void(view, card[0], both)
    return None


def _fine_point(view: View, ours: list[Card], theirs: list[Card], both: Comparison) -> str | None:
    """For a close call: what speaks for the move, although the samples hardly show it."""
    if not ours:
        points, _ = view.at_risk(view.leader)
        return both.say("safe", points=points, card=face(theirs[0])) if points else None
    if view.is_last_trick:
        return None
    if not theirs:
        return both.say("stays", percent=percent(both.ours.odds.get("spirited_away", 0)))
    [card], [other] = ours, theirs
    unseen = Counter(each[0] for each in unseen_cards(view))
    if not view.trick and unseen[card[0]] > unseen[other[0]]:
        counts = {"ours": unseen[card[0]], "theirs": unseen[other[0]]}
        return both.say("unseen", suit=EMOJI[card[0]], other=EMOJI[other[0]], **counts)
    if RANK[other] < RANK[card] and RANK[other] <= 2 and other[0] != view.trump:
        return both.say("saves-low", card=face(other))
    return None


def _void(view: View, suit: str, both: Comparison) -> str:
    can_trump = any(card[0] == view.trump for card in view.hand)
    key = "void-trump" if can_trump else "void"
    return both.say(key, suit=EMOJI[suit], instead=both.instead)


def _emptied(view: View, gone: list[Card]) -> set[str]:
    """The plain suits that the hand would no longer hold."""
    left = {card[0] for card in Counter(view.hand) - Counter(gone)}
    return {card[0] for card in gone if card[0] != view.trump} - left


def _strength(view: View, card: Card) -> tuple[bool, int]:
    return card[0] == view.trump, RANK[card]
