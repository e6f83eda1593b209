## What every game's hand and table say

hand-wrong-move = You chose: { $move }
hand-your-cards = Your cards:
hand-automatic = automatic
hand-automatic-forced = Automatic: you had only one possible move, so it was made for you.

## Words drawn into pictures, which have little room, and their alt text

picture-comma = {", "}
picture-trump = Trump
picture-none = none
picture-undecided = ?
picture-alt-trump = Trump: { $trump }
picture-alt-best = best card
picture-alt-score = score { $score }

## Why the coach prefers one move to another.

why-only = It is your only move.
why-with = with { $move }
why-figures = { $what }: about { $ours }, against { $theirs } { $instead }.
why-close = A close call. { $what }: about { $ours }, and much the same { $instead }.
