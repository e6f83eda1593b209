## The game

yozure-name = Yozure
yozure-blurb = Win tricks on a night walk, but lead a suit that nobody follows and you are spirited away.
yozure-option-five_tricks = Five tricks
yozure-option-five_tricks-about = With 3 players, end each round on the fifth trick, the 10-point one. Default: off
yozure-option-rounds = Rounds
yozure-option-rounds-about = How many rounds to play, 1 to 12. Default: 4, or 6 with 3 players
yozure-figure-spirited_away = Spirited away
yozure-figure-dropped_out = Dropped out
yozure-figure-bravery = Bravery
yozure-figure-zero_win = Zero-Win Survivor
yozure-refused-not_your_turn = It is not your turn.
yozure-refused-unknown_move = Yozure has no such move.
yozure-refused-wrong_phase = That move belongs to another part of the round.
yozure-refused-not_in_hand = You do not hold that card.
yozure-refused-must_follow = You hold the lead suit, so you must play it.
yozure-refused-drop_first_trick = Nobody can drop out before the second trick.
yozure-refused-drop_not_leader = You can drop out only when it is your lead.

## Cards and moves

yozure-you = You
yozure-comma = { ", " }
yozure-suit-R = Lantern
yozure-suit-B = Water
yozure-suit-G = Leaf
yozure-suit-Y = Moon
yozure-no-cards = No cards
yozure-move-trump = Name { $suit } trump
yozure-move-keep = Keep all 8 cards
yozure-move-exchange = Exchange { $cards }
yozure-move-aside = Set aside { $cards }
yozure-move-play = Play { $cards }
yozure-move-drop = Drop out

## Where the round stands

yozure-rounds = { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
  }
yozure-round = **Round { $number }/{ $rounds }**
yozure-trump = Trump { $suit }
yozure-no-trump = No trump
yozure-trick = **Trick { $number }/{ $tricks }** · { $points ->
        [0] no score card
        [1] for 1 point
       *[other] for { $points } points
    }
yozure-seat = { $name } · { $points }
yozure-seat-dropped = { $name } · { $points } · dropped out
yozure-seat-spirited = { $name } · { $points } · spirited away
yozure-points = { $total } { $total ->
        [1] pt
       *[other] pts
    }{ $stake ->
        [0] { "" }
       *[other] { " " }(+{ $stake })
    }
yozure-key-points = (+): points this round
yozure-key-crown = 👑 best card
yozure-key-ready = ✅ ready
yozure-phase-trump = Last place names trump.
yozure-phase-exchange = Those tied for last may exchange.
yozure-phase-aside = Everyone sets 2 cards aside.
yozure-named = { $name }, in last place, made { $suit } trump.
yozure-exchanged = { $name } { $count ->
        [0] kept all 8 cards.
        [1] exchanged 1 card.
       *[other] exchanged { $count } cards.
    }

## What has happened

yozure-no-tricks = No trick has been played yet.
yozure-trick-heading = **Trick { $number }**
yozure-play-led = led
yozure-play-void = had no { $suit }
yozure-play-spectre = Spectre +{ $points }
yozure-took = { $name } won { $points ->
        [0] the trick
        [1] **1 point**
       *[other] **{ $points } points**
    } { $why }.
yozure-won-by-led = with the highest { $suit }, the suit led
yozure-won-by-trump = with a trump: { $suit } beats the suit led
yozure-won-by-trumps = with the highest { $suit } trump
yozure-won-by-later = Tie: the later { $card } wins.
yozure-loss = { $lost ->
        [0] Penalty
       *[other] Lost the { $lost } won this round, plus a penalty of
    } { $penalty ->
        [3] 3 from the total.
       *[other] { $penalty }, not 3: a total never goes below 0.
    }
yozure-spirited = 👻 { $who ->
        [you] **You were spirited away**
       *[other] { $name } was **spirited away**
    }, as nobody followed { $suit }: out of the round{ $loss ->
        [0] .
        [1] , and 1 point lost.
       *[other] , and { $loss } points lost.
    }
yozure-spectre = The others gain Spectre points: 6 minus the number they played.
yozure-removed = Nobody trumped, so **nobody wins** { $points ->
        [0] the trick
        [1] the point
       *[other] the { $points } points
    }.
yozure-dropped = 🏠 { $name } **dropped out** of the round{ $points ->
        [0] .
        [1] , keeping 1 point.
       *[other] , keeping { $points } points.
    }
yozure-round-begins = **Round { $number } begins.**
yozure-tied-last = No trump, as last place is tied: { $names }.
yozure-round-over = **Round { $number } is over**: all tricks played.
yozure-round-over-alone = **Round { $number } is over**: only { $who ->
        [you] you
       *[other] { $name }
    } remained.
yozure-result-line = { $name } **{ $change }**, total { $total }
yozure-part-cards = { $points } from tricks
yozure-part-spectre = { $points } Spectre
yozure-part-zero-win = { $points } for Zero-Win
yozure-part-bravery = { $points } for Bravery
yozure-part-dropped = dropped out
yozure-part-banked = { $parts }, then dropped out
yozure-part-spirited = Spirited away. { $loss }
yozure-why-bravery = 🏅 Bravery: led the last trick, and was followed.
yozure-why-zero-win = 🏅 Zero-Win: stayed in, and took no score card.
yozure-tie-break = Level on { $total }, so more score cards in the last round go ahead: { $counts }.
yozure-tie-count = { $name } took { $count }
yozure-tie-shared = Those level on that too share a place.
yozure-over = The game is over.

## The hand

yozure-wait-trump = { $names }, in last place, is naming trump…
yozure-wait-exchange = { $names }, tied for last, may exchange…
yozure-wait-aside = Waiting for { $names }…
yozure-wait-play = Waiting for { $names }…
yozure-ask-trump = Fewest points: you **name trump**.
yozure-ask-exchange = Tied for last: **exchange up to 2 cards**.
yozure-ask-aside = **Pick 2 cards** to set aside.
yozure-picked = Picked: { $cards }
yozure-picked-none = Picked: nothing yet
yozure-starter = { $name } will lead the first trick.
yozure-ask-follow = **Your turn.** You must follow { $suit }.
yozure-ask-any = **Your turn.** No { $suit }: play any card.
yozure-spectre-chance = If nobody follows, you gain Spectre points: 6 minus the number you play.
yozure-you-set-aside = You set 2 cards aside
yozure-you-played = You played { $card }
yozure-ask-lead = **Your lead.** Play any card.
yozure-lacks = { $name } has no { $suits }
yozure-ask-last-lead = **Your lead.** If followed: Bravery +5.
yozure-risk = ⚠️ If nobody follows{ $loss ->
        [0] { " " }suit, you are spirited away.
       *[other] : spirited away, **−{ $loss }** (this round's { $stake }, penalty { $penalty }).
    }
yozure-button-drop = { $points ->
        [0] Drop out
       *[other] Drop out and bank { $points }
    }
yozure-button-pick = Set aside (pick { $count ->
        [1] 1 more
       *[other] { $count }
    })

## Rules

yozure-rules-ruling = -# † Our ruling, where the published rules are silent.
yozure-rules-summary =
    🏆 Win tricks for points. The highest total after { yozure-rounds } wins.
    🃏 Follow the lead suit if you can. The highest of that suit wins, but trumps beat it.
    👻 Lead a suit that nobody follows and you are **spirited away**: the round's points are lost, and 3 more.
    🏠 Instead of leading, you can **drop out** and bank your points.
    🏅 Stay to the end for bonuses: +5 for leading the last trick, +5 for taking no score card.
yozure-rules-setup =
    ### Starting a round
    The deck has four suits, 🏮 💧 🍃 🌙, with two each of ranks 1 to 5. Everyone is dealt 8 cards. Then look at the totals:
    - **All level:** no trump.
    - **One player last:** they look at their cards and name trump.
    - **Several tied for last:** no trump, but each may exchange up to 2 cards. Going clockwise from the start player, they discard face down and draw. †

    Then everyone **sets 2 cards aside**, in secret and at the same time †, and plays with the other 6.
    The first seat starts round 1, and the start moves one seat each round. †
    { yozure-rules-ruling }
yozure-rules-tricks =
    ### Tricks
    - The start player leads a card. Everyone still in adds one, and must **follow the lead suit** if they can.
    - Trumps beat the lead suit, which beats the rest. Within a suit, the higher rank wins.
    - Of two identical cards, **the later wins**.
    - The winner takes the trick's score card and leads next.

    The score cards are worth **{ $prizes }**, in that order. { $last }
yozure-rules-last-4-6 = The sixth trick is the last.
yozure-rules-last-3-6 =
    The sixth trick has none, but can still give Bravery and Spectre points, or spirit its leader away. †
    { yozure-rules-ruling }
yozure-rules-last-3-5 = With the **Five tricks** option the fifth trick is the last, and one card stays unplayed.
yozure-rules-spirited =
    ### Spirited away
    If **nobody follows the lead suit**, the leader is spirited away, and is out of the round.
    - They lose this round's points †, and 3 from their total, which never goes below 0.
    - Everyone else in the trick gains **Spectre points**: 6 minus the rank they played.
    - If anyone else played a trump, the highest trump wins the trick. The leader never does. †
    - Otherwise the score card is removed, and the next player still in leads. †
    { yozure-rules-ruling }
yozure-rules-dropping =
    ### Dropping out
    From the second trick on, **when it is your lead**, you may drop out instead.
    - You keep your score cards and Spectre points, but earn no bonus.
    - The next player still in leads for the same score card, or drops out too. †
    - Once only one player is in, the round ends, and they have stayed to the end. Score cards not played for go to nobody. †
    { yozure-rules-ruling }
yozure-rules-scoring =
    ### Scoring
    Unless spirited away, you add your score cards and Spectre points to your total. Staying to the end can earn either bonus, or both:
    - **Zero-Win Survivor, +5:** you took no score card.
    - **Bravery, +5:** you led trick { $tricks } and were not spirited away. You need not win it.

    After { yozure-rounds } the highest total wins. If level, whoever took more score cards in the final round is ahead, even if later spirited away †. Players still level share the place. †
    { yozure-rules-ruling }
yozure-rules-signs =
    ### Reading the table
    - **12 pts (+4)** is a total of 12, and 4 more so far this round.
    - 👉 is to play.
    - 👑 is winning the trick.
    - 🏠 has dropped out.
    - 👻 has been spirited away.

    Set-aside cards, discards, the stock and the hands of players who are out stay hidden from the players until the game is over. A watcher may see the hands of a round that is over. †
    { yozure-rules-ruling }

## Results, the daily and history

yozure-history-stop = Round { $number }

## Words drawn into pictures, which have little room, and their alt text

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

## Why the coach prefers one move to another. A reason must fit 75 characters.

why-yozure-if-drop = if you drop out
why-yozure-if-keep = with no swap
why-yozure-outlook = Chance of first place
why-yozure-points = Points this round
why-yozure-spirited_away = Risk of being spirited away
why-yozure-wins_trick = Chance of this trick
why-yozure-top_card = Chance of the 10-point card
why-yozure-zero_win = Chance of Zero-Win Survivor
why-yozure-bravery = Chance of Bravery
why-yozure-earns_spectre = Chance of Spectre points this round
why-yozure-ends_spirited = Risk of being spirited away this round
why-yozure-keeps = It keeps { $card }, which later takes a score card about { $percent }% of the time.
why-yozure-banks = It makes your +{ $points } safe. Leading { $card } gets you spirited away about { $percent }% of the time.
why-yozure-takes = It takes the { $points }-point card, and { $other } would not.
why-yozure-spectre = If nobody follows suit, you get Spectre +{ $points }, against +{ $less } { $instead }.
why-yozure-spectre-sure = The leader is spirited away: Spectre +{ $points }, against +{ $less } { $instead }.

## The lesson. A note has two lines: its rule, and then what to press.
## `-picked` follows the first tap of a move that takes two, and `-wrong` answers any other move.

yozure-lesson-goal =
    The **most points after 4 rounds** wins. Each round you play with 6 of your 8 cards.
    Tap 🌙1, 🌙2, then **Set aside**.
yozure-lesson-goal-wrong = You will need those. Pick 🌙1 and 🌙2.
yozure-lesson-trick =
    Everyone plays one card: a **trick**. The highest wins its **score card**, now worth 1 point.
    You start. Tap 🏮3.
yozure-lesson-trick-wrong = Any card is allowed, but this time tap 🏮3.
yozure-lesson-follow =
    The winner plays first (**leads**) in the next trick. You must **follow** with the same suit.
    Tap 💧2.
yozure-lesson-follow-wrong = 💧4 would lose to 💧5 too. Save it, and tap 💧2.
yozure-lesson-score-cards =
    Score cards grow: 1, 2, 3, 4, 5, then **10 points**. “(+2)” shows a player's points this round.
    Save 🍃5 for last: tap 🍃1.
yozure-lesson-score-cards-wrong = 🍃5 can win 10 points later. Tap 🍃1.
yozure-lesson-discard =
    You have no 🌙, so play any card. But in this round, another suit cannot win.
    Tap 🏮2.
yozure-lesson-discard-wrong = Keep that one for a big trick. Tap 🏮2.
yozure-lesson-equal =
    There are two of every card, and **the later one wins**.
    Tap 💧4 to beat theirs.
yozure-lesson-bravery =
    Lead the last trick, and if anyone follows you earn **Bravery**: a 5-point bonus.
    Tap 🍃5.
yozure-lesson-bravery-wrong = You would miss 15 points. Tap 🍃5.
yozure-lesson-trump =
    20 points! A new round, and the player in last place names **trump**, the strongest suit: 🍃.
    Tap 💧2, 🌙3, then **Set aside**.
yozure-lesson-trump-wrong = You will need those. Pick 💧2 and 🌙3.
yozure-lesson-trumping =
    When you cannot follow, you may play a trump. Even a low one beats their 5.
    Tap 🍃2.
yozure-lesson-trumping-wrong = This time, win it with 🍃2.
yozure-lesson-spirited =
    If nobody follows your lead, you are **spirited away**: you lose this round's points, and 3 from your total (never below 0). In this lesson, someone holds 🏮.
    Tap 🏮2.
yozure-lesson-spirited-wrong = That is allowed, but this time lead 🏮2.
yozure-lesson-spectre =
    You cannot follow either, so the leader is spirited away! The rest gain **Spectre points**: 6 minus their number. A trump still takes the score card.
    Tap 🍃1 for 5 Spectre + 3 points.
yozure-lesson-spectre-wrong = The lowest card gains the most. Tap 🍃1.
yozure-lesson-drop =
    Instead of leading, you may **drop out**: you keep your 9 points, but give up bonuses such as Bravery. The lead passes on. A round ends when only one player is left.
    Tap **Drop out**.
yozure-lesson-drop-wrong = Only two are left to follow you. Tap **Drop out**.
yozure-lesson-exchange =
    A tie for last place means no trump. Those players **exchange** up to 2 cards instead.
    Tap 🍃5, 🌙5, then **Set aside**.
yozure-lesson-exchange-wrong = This round you want low cards. Pick 🍃5 and 🌙5.
yozure-lesson-zero-win =
    Stay in to the end with no score card, and you are a **Zero-Win Survivor**: 5 points.
    Lose on purpose: tap 💧1.
yozure-lesson-zero-win-wrong = Winning 1 point would cost you 5. Tap 💧1.
yozure-lesson-void =
    The last round, and 🏮 is trump. Get rid of a whole suit, and you can trump it.
    Tap 💧1, 💧3, then **Set aside**.
yozure-lesson-void-wrong = 💧 is the suit to lose. Pick 💧1 and 💧3.
yozure-lesson-plan =
    It worked: they led 💧, and you have none.
    Trump it with 🏮2.
yozure-lesson-plan-wrong = Your lowest trump is enough. Tap 🏮2.
yozure-lesson-dare =
    Dropping out would be wise. But you are far ahead, so see what a bad lead costs.
    Tap 🌙5.
yozure-lesson-dare-wrong = That would be safer! Just this once, tap 🌙5.
yozure-lesson-end = Spirited away! Still, your 31 is the highest total: **you win**. Go for the late tricks, and know when to drop out.
