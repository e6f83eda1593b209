### Why the coach prefers one move to another. A reason must fit 75 characters.

why-only = It is your only move.
why-alone = { $what }: about { $percent }%.
why-with = with { $move }
why-figures = { $what }: about { $ours }, against { $theirs } { $instead }.
why-close = A close call: you would do about as well { $instead }.

## Yozure

why-yozure-if-drop = if you drop out
why-yozure-if-keep = with no swap
why-yozure-outlook = Chance of first place
why-yozure-points = Points this round
why-yozure-spirited_away = Risk of being spirited away
why-yozure-wins_trick = Chance of this trick
why-yozure-must-lead = Risk of having to lead next
why-yozure-top_card = Chance of the 10-point card
why-yozure-zero_win = Chance of Zero-Win Survivor
why-yozure-bravery = Chance of Bravery
why-yozure-more-trumps = You would hold { $ours } trumps, against { $theirs } { $instead }.
why-yozure-higher-trumps = With { $cards }, your trumps are higher than they would be in { $suit }.
why-yozure-free-draw = Swapping more is free: you set your worst two aside afterwards anyway.
why-yozure-keeps-trump = It keeps the trump { $card }, which can win more than { $other }.
why-yozure-keeps-higher = It keeps { $card }, which is likelier than { $other } to win a trick.
why-yozure-keeps-lower = It keeps { $card }, which ducks a trick or earns Spectre better than { $other }.
why-yozure-safer-lead = It keeps { $card }, a safer lead than { $other }: the others have more of its suit.
why-yozure-shortens = You have fewer { $suit } than { $other }, so you are sooner free of following it.
why-yozure-void = With no { $suit } left, a { $suit } lead may earn you Spectre points. Not so { $instead }.
why-yozure-void-trump = With no { $suit } left, you can trump a { $suit } lead. Not so { $instead }.
why-yozure-banks = It banks { $points }. Leading { $card } gets you spirited away about { $percent }% of the time.
why-yozure-takes = It takes the { $points }-point card, and { $other } would not.
why-yozure-spectre = If nobody follows suit, you get Spectre +{ $points }, against +{ $less } { $instead }.
why-yozure-spectre-sure = The leader is spirited away: Spectre +{ $points }, against +{ $less } { $instead }.
why-yozure-safe = It makes your +{ $points } safe, and leading { $card } would gain little.
why-yozure-stays = It keeps you in for the later tricks, at a risk of about { $percent }%.
why-yozure-unseen = { $ours } { $suit } are unseen, and only { $theirs } { $other }: someone is likelier to follow.
why-yozure-saves-low = It keeps your low { $card }, to duck a trick or earn Spectre points later.
why-yozure-saves = It saves your higher { $card } for a later trick.
why-yozure-saves-trump = It saves your trump { $card } for a later trick.

## Koira

why-koira-if-flip = if you flip
why-koira-if-take = if you take
why-koira-outlook = Chance of not being the dog
why-koira-worth-winning = This trick is worth winning. Chance
why-koira-best-lost = Best to lose this one. Risk of winning
why-koira-goes_out = Chance to go out in this trick
why-koira-leads_next = Chance to lead the next trick
why-koira-next_takes = Chance that the next player takes
why-koira-trick_completes = Chance that the table is cleared
why-koira-no-gamble = A flip would do no better here, and this way you draw a new card.
why-koira-flip-keeps = A flip does about as well here as { $card }, and you keep that card.
why-koira-keeps-high = It does about as well here as { $card }, which you keep to win a trick with.
why-koira-keeps-low = It does about as well here as { $card }, which you keep to duck a trick with.
why-koira-out = It empties your hand: you are out, and safe.
why-koira-completes = It clears the table, and you lead next. Not so { $instead }.
why-koira-take-saves = Picking up { $cards } costs you less than spending { $other } now.
why-koira-take-saves-trump = Picking up { $cards } costs you less than spending your trump { $other }.
why-koira-not-take = Your hand shrinks. If you took, you would have { $cards } to get rid of too.
why-koira-saves-trump = It needs no trump, so you keep { $cards }.
why-koira-sheds-more = It sheds { $ours } cards, against { $theirs } { $instead }.
why-koira-splits = It holds back { $cards }, to beat with later.
why-koira-saves = It sheds something weaker, and keeps { $cards } to beat with later.

## Tokyo Line

why-tokyoline-if-pass = if you pass with { $move }
why-tokyoline-outlook = Chance of first place
why-tokyoline-wins_trick = Chance of taking this trick
why-tokyoline-trumped = Risk of being trumped
why-tokyoline-tricks = Tricks still to come
why-tokyoline-points = Points still to come
why-tokyoline-penalty = Penalty points to come
why-tokyoline-pass = Pass with it, and leave the naming to others rather than name { $card }.
why-tokyoline-pass-keeps = Pass with it, and keep { $card } for a later trick.
why-tokyoline-pass-weak = Pass with it: naming { $card } takes this trick only about { $percent }% of the time.
why-tokyoline-pass-risky = Pass with it: naming { $card } lands you this trick about { $percent }% of the time.
why-tokyoline-takes = It is sure to take this trick. Not so { $instead }.
why-tokyoline-avoids = Someone else is sure to take this trick. Not so { $instead }.
why-tokyoline-keeps = It does about as well here as { $card }, which is of more use later.
why-tokyoline-keeps-instead = { $card } would do better in this trick, but is worth more later.
why-tokyoline-sheds = It does about as well here as { $other }, and { $card } is the worse to keep.
why-tokyoline-sheds-now = { $other } is safer in this trick, but { $card } would cost you more later.
