# Words drawn into pictures, which have little room, and their alt text.

picture-player = Player { $number }
picture-comma = {", "}
picture-trump = Trump
picture-none = none
picture-undecided = ?
picture-winner =
    { $count ->
        [one] { $game } · Winner
       *[other] { $game } · Joint winners
    }
picture-alt-trump = Trump: { $trump }
picture-alt-best = best card
picture-alt-score = score { $score }
picture-alt-result = The result of a game of { $game }, with a chart of how it went.
picture-alt-standing = { $place }. { $name }: { $totals }

## Yozure

picture-yozure-round = Round { $round }/{ $rounds }
picture-yozure-round-result = How it ended
picture-yozure-coming = Next: round { $round } ▶
picture-yozure-trick = Trick { $trick }
picture-yozure-trick-result = Trick { $trick } result
picture-yozure-lead = Lead
picture-yozure-unmatched = Unmatched
picture-yozure-spectre = Spectre +{ $points }
picture-yozure-dropped_out = Dropped out
picture-yozure-spirited_away = Spirited away
picture-yozure-chart = Total after each round
picture-yozure-suit-R = Lantern
picture-yozure-suit-B = Water
picture-yozure-suit-G = Leaf
picture-yozure-suit-Y = Moon
picture-yozure-alt-prize =
    { $points ->
        [0] No score card is at stake.
       *[other] Score card at stake: { $points }
    }

## Koira

picture-koira-phase-1 = Phase 1: collect cards
picture-koira-phase-2 = Phase 2: get rid of them
picture-koira-tie = A tie! They play again
picture-koira-previous = Previous trick
picture-koira-shared = Previous trick: tied and shared out
picture-koira-taken = The last play was taken
picture-koira-stock = Stock
picture-koira-count-1 = Pile
picture-koira-count-2 = Hand
picture-koira-out = Out
picture-koira-mattis = Blue Mattis
picture-koira-play = { $ranks } of { $suit }
picture-koira-suit-c = clubs
picture-koira-suit-d = diamonds
picture-koira-suit-h = hearts
picture-koira-suit-s = spades
picture-koira-dog =
    { $count ->
        [one] { $game } · The dog is…
       *[other] { $game } · The dogs are…
    }
picture-koira-chart = Cards held, trick by trick
picture-koira-alt-dog = The dog: { $names }
picture-koira-alt-out = Safe, in the order that they went out: { $names }

## Tokyo Line

picture-tokyoline-trick = Deal { $deal }/{ $deals } · Trick { $trick }/{ $tricks }
picture-tokyoline-trick-result = Deal { $deal }/{ $deals } · Trick { $trick } result
picture-tokyoline-stake = Worth { $points }
picture-tokyoline-unnamed = No line named yet
picture-tokyoline-chart = Total after each deal
