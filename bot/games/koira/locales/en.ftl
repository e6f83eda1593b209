## The game

koira-name = Koira
koira-blurb = Collect cards, then get rid of them. The last one left is the dog. 3 to 8 players.

## Options

koira-option-min_run = Shortest run
koira-option-min_run-about = The fewest cards that make a run: 2 or 3. Default: 2
koira-option-split_ties = Ties are shared
koira-option-split_ties-about = In phase 1, tied players share the trick instead of playing again. Default: off
koira-option-trump_ends = A trump ends the trick
koira-option-trump_ends-about = In phase 2, trumping another suit completes the trick at once. Default: off
koira-option-runs_from_two = Runs start at 2
koira-option-runs_from_two-about = A run must begin with the 2 of its suit. Default: off
koira-option-take_one = Take one card
koira-option-take_one-about = Taking from a run brings only its lowest card, not the whole run. Default: off
koira-option-count_cards = Cards fill a trick
koira-option-count_cards-about = Each card of a run counts towards completing a trick. Default: off (a run counts once)

## Refusals and statistics

koira-refused-not_your_turn = It isn't your turn.
koira-refused-unknown_move = That isn't a move in Koira.
koira-refused-not_in_hand = You don't hold that.
koira-refused-cannot_flip = You can flip only while the stock has two or more cards.
koira-refused-nothing_to_take = There is nothing to take now.
koira-refused-one_card_only = While collecting, you play one card at a time.
koira-refused-run_too_short = At this table a run needs at least three cards.
koira-refused-run_not_from_two = At this table a run must begin with the 2.
koira-refused-too_low = That is lower than the play you have to beat.
koira-refused-wrong_suit = Only a higher play of the same suit, or a trump, beats it.
koira-figure-dog = Times the dog
koira-figure-blue_mattis = Times a blue Mattis
koira-figure-takes = Takes

## The table

koira-you = You
koira-comma = { ", " }
koira-phase-1 = **Phase 1: collect**
koira-phase-2 = **Phase 2: shed cards**
koira-stock = { $count } in stock
koira-trump-1 = { $suit } trump later
koira-trump-2 = trump { $suit }
koira-piles = Cards collected:
koira-to-shed = Cards to shed:
koira-hands = Cards left:
koira-seat-out = out
koira-seat-blue = 0 (blue Mattis)
koira-table = On the table:
koira-table-empty = The table is empty.
koira-laid = { $name }: { $cards }
koira-best-1 = { $name }: { $cards } 👑 highest
koira-best-2 = { $name }: { $cards } 👑 to beat
koira-tie = **Playoff** for { $count } cards: { $names }
koira-size-plays = It clears when it holds { $count ->
        [one] one play
       *[other] { $count } plays
    }
koira-size-cards = It clears when it holds { $count ->
        [one] one card
       *[other] { $count } cards
    }
koira-needed-plays = { $count ->
        [one] The next play clears the table
       *[other] { $count } more plays clear the table
    }
koira-needed-cards = { $count ->
        [one] The next card clears the table
       *[other] { $count } more cards clear the table
    }
koira-needed-or-trump = { $needed }, as does a trump
koira-stall-warning = Stalling: tricks shrink if { $count } more end with the table emptied.
koira-dog = 🐕 { $names } is the dog!
koira-dogs = 🐕 The dogs: { $names }
koira-dog-you = 🐕 You are the dog!
koira-ending-left = Left holding { $count ->
        [one] one card
       *[other] { $count } cards
    }.
koira-ending-blue = Still a blue Mattis when everyone else was out.
koira-ending-order = Out and safe: { $names }

## What happened

koira-news-flipped = flipped { $cards }
koira-news-played = played { $cards }
koira-news-laid = { $name } { $deeds }
koira-news-few = Only these still had cards: { $names }
koira-news-earlier = This trick's first moves are in Log.
koira-news-tied = { $count ->
        [one] **Tie** for the highest rank. Playing again
       *[other] **{ $count } ties** in a row. Playing again each time
    }: { $names }
koira-news-led = { $name } led { $cards }
koira-news-higher = { $name } went higher with { $cards }
koira-news-trumped = { $name } trumped with { $cards }
koira-news-took = { $name } took { $whose ->
        [own] { $cards } again
        [yours] your { $cards }
       *[other] { $owner }'s { $cards }
    }
koira-news-left-tie = had no card to play
koira-news-out = 🎉 **{ $name } went out**: safe, with no cards left.
koira-news-won = 👑 **{ $name } won { $count } cards**: { $why ->
       *[highest] { $card } had the highest rank.
        [play-off] { $card } had the highest rank in the deciding playoff.
        [alone] nobody else in the tie had a card to play.
    }
koira-news-shuffled = **Nobody won**: { $names } tied, with no cards for a playoff. The { $count } cards were dealt unseen between them.
koira-news-split = **Tie** for the highest rank ({ $names }), so the cards were shared:
koira-news-share = { $name } got { $cards }
koira-news-completed = 🧹 **{ $name } cleared the table**: { $why ->
        [trump] a trump on another suit ends the trick.
        [stall] the stall rule had cut the trick short.
        [cards] it held { $count } cards{ koira-news-besides-taken }, at least as many as the trick had players.
       *[plays] { $count } players began this trick, and { $count } plays now lay on the table{ koira-news-besides-taken }.
    } Those cards leave the game.
koira-news-besides-taken = { $taken ->
        [some] { " " }(not counting what was taken)
       *[none] { "" }
    }
koira-news-emptied = **Nobody won the trick**: every card was taken. The next player leads.
koira-news-trump = 🃏 { $name } drew the stock's last card, { $card }. It is kept for phase 2, when { $suit } will be **trump**.
koira-news-put-down = Only { $name } still had cards, and collected { $count ->
        [one] that one
       *[other] those { $count }
    } unplayed.
koira-news-phase-two = 🏁 **Phase 2 begins.** The cards you collected are now your hand: get rid of them. The last to win a trick leads.
koira-news-stalled = **Stall rule**: so many tricks ended with the table emptied that the next one's size is cut to { $size }.
koira-log-empty = No card has been played yet.

## The hand

koira-no-cards = No cards
koira-waiting = Waiting for { $name }.
koira-waiting-out = **You are out, and safe.** Waiting for { $name }.
koira-your-turn = **Your turn:** { $task }
koira-do-play = play any card.
koira-do-play-or-flip = play any card, or flip.
koira-do-flip = you have no cards, so flip.
koira-do-lead = lead a card or a run.
koira-do-lead-card = lead any card.
koira-do-beat = play a higher { $suit } or a trump { $trump }, or take.
koira-do-beat-suit = play a higher { $suit }, or take.
koira-do-trump = play a trump { $trump }, or take.
koira-do-take = nothing of yours beats { $cards }, so take.
koira-do-blue = with no cards you are a blue Mattis, and can only take.
koira-cut = ✂️ plays part of a run in that suit.
koira-by-suit = Tap a suit to see its plays.
koira-picked = Picked: { $cards }
koira-choose = **Choose what to play.**
koira-choose-start = **Tap the lowest card** of your play.
koira-choose-end = **Play it alone, or in a run.**
koira-back = Back
koira-take = { $cards } 📥 Take
koira-move-play = Play { $cards }
koira-move-flip = Flip top card
koira-move-take = Take

## Rules

koira-rules-summary =
    🐕 Nobody wins: the last player left in is the dog.
    1️⃣ **Collect.** Everyone plays a card. The highest rank (ace high) wins the trick for their pile.
    🃏 The stock's last card sets trump. Your pile becomes your hand.
    2️⃣ **Get rid of it.** Beat the newest play with a higher card or run of its suit, or a trump. Or take from the table.
    🎉 Play your last card and you are safe.
koira-rules-collect =
    ### Phase 1: collect
    Each of the { $seats } players gets 3 cards. The rest are the stock.
    - In turn, everyone with a card plays one. Any card will do: suits don't matter.
    - While the stock has two or more cards you may **flip** instead: its top card is your play. *(ruling)*
    - The highest rank, ace high, wins the trick. The winner puts it on their pile and leads next.
    - Then everyone draws back up to 3, the winner first. *(ruling: the order)*

    Your pile will be your hand in phase 2, so high cards and runs are worth winning.
koira-rules-ties =
    ### Ties
    { $split_ties ->
        [true]
            At this table, players who tie for the highest rank share the trick.
            - Each of them keeps their own card.
            - The lowest other card goes to whoever played last, tied or not.
            - The rest are dealt round the tied players, lowest first, in order of play.
            - Nobody has won, so the same player leads again. *(ruling: the details)*
       *[false]
            Players who tie for the highest rank play or flip again, until one of them wins the whole trick. Only the new cards count, and nobody draws in between.
            - A tied player who can neither play nor flip drops out of the tie. Anyone who can, must. *(ruling)*
            - If none of them can, the trick is shuffled and dealt onto their piles. The same player leads again. *(ruling: order, lead)*
    }
koira-rules-trump =
    ### The trump card
    - Whoever would draw the last stock card shows it. Its suit is **trump** in phase 2.
    - That card is not played in phase 1. It joins their phase 2 hand. *(ruling)*
    - Play on until every hand is empty, skipping players with no cards.
    - If only one player has cards left, those go onto their pile, which counts as winning the last trick. *(ruling)*
koira-rules-shed =
    ### Phase 2: beat or take
    Your pile is now your hand. Whoever won the last trick leads; if nobody won one, the first seat. *(ruling)*

    A **play** is one card, or a **run**: { $min_run } or more cards in a row in one suit{ $runs_from_two ->
        [true] , beginning with the 2
       *[false] , such as 4–5–6
    }. You may play part of a longer run. An ace does not join a 2.

    Lead any play. Then, round and round, each player does one of these:
    - **Beat** the newest play with a higher play of its suit or, unless it is a trump, with any trump. Length doesn't matter, and you may trump while holding the suit.
    - **Take** { $take_one ->
        [true] the lowest card of the oldest play
       *[false] the oldest play
    } into your hand, even if you could beat. *(ruling: the oldest)*
koira-rules-tricks =
    ### How a trick ends
    A trick's **size** is the number of players still in when it starts: { $seats } at first.
    - **Complete:** { $count_cards ->
        [true] the cards on the table reach or pass the size. Taken cards no longer count.
       *[false] the plays on the table reach the size. A run, or what is left of one, is one play; a taken play no longer counts. *(ruling)*
    }{ $trump_ends ->
        [true] { " " }At this table, trumping another suit also completes the trick.
       *[false] { "" }
    } The table is cleared out of the game, and whoever played last leads.
    - **Emptied:** the last play on the table is taken. The player after the taker leads.

    If that player has no cards, the next one with cards leads. *(ruling)*
koira-rules-end =
    ### Going out, and the dog
    - Play your last card and you are **out**, and safe.
    - When one player is left in, the game stops at once. They are the **dog**.
    - A player who collected nothing is a **blue Mattis**: still in, and can only take. After that they play as usual.
    - If a lead is due and only blue Mattises are left in, they are all dogs. *(ruling)*
    - **Stalling:** after { $stall } emptied tricks in a row with nobody going out, the size drops by one, and again after each further one, down to 1. Any other trick resets this. *(ruling)*

## Results, the daily and history

koira-result-loser = The dog
koira-result-you-lost = 🐕 **You are the dog**, and lose this one.
koira-daily-aim = 🎯 One attempt. Get out safe with as few takes as you can.
koira-daily-legend = By fewest takes. 🐕 was the dog, and comes after all who were safe.
koira-daily-faults =
    { $count } { $count ->
        [one] take
       *[other] takes
    }

## Words drawn into pictures, which have little room, and their alt text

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

## Why the coach prefers one move to another. A reason must fit 75 characters.

why-koira-if-flip = if you flip
why-koira-if-take = if you take
why-koira-outlook = Chance of not being the dog
why-koira-worth-winning = This trick is worth winning. Chance
why-koira-best-lost = Best to lose this one. Risk of winning
why-koira-goes_out = Chance to go out in this trick
why-koira-leads_next = Chance to lead the next trick
why-koira-next_takes = Chance that the next player takes
why-koira-trick_completes = Chance that the table is cleared
why-koira-out = It empties your hand: you are out, and safe.
why-koira-completes = It clears the table, and you lead next. Not so { $instead }.

## The lesson. A note has four lines of a phone: its rule, and last what to press.
## `-picked` follows the first tap of a move that takes two, and `-wrong` answers any other move.

koira-lesson-goal =
    {"**"}The last one holding cards loses.** First win good cards, then race to shed them. For now the highest rank wins, ace high, in any suit.
    Tap ♠︎K.
koira-lesson-goal-wrong = The king is your best chance. Tap ♠︎K.
koira-lesson-flip =
    You won that **trick**, and everyone drew a card. Instead of your own card, you may play the stock's top one, unseen.
    Tap **Flip top card**.
koira-lesson-flip-wrong = That is allowed, but this time try **Flip top card**.
koira-lesson-tie =
    Your 8 tied for highest. The tied players play again, and the winner gets the lot.
    Tap ♠︎Q.
koira-lesson-tie-wrong = These ♣︎ are worth winning. Tap ♠︎Q.
koira-lesson-duck =
    You must later shed every card you win, and low cards are the hardest. So lose this one.
    Tap ♠︎3.
koira-lesson-duck-wrong = Give away your worst card. Tap ♠︎3.
koira-lesson-trump-card =
    To skip ahead, we let ties use up the stock. Its last card makes ♥️ **trump**: the best suit, but only once collecting is over.
    Win that ♥️4: tap ♦️K.
koira-lesson-trump-card-wrong = That is not sure to win the ♥️4. Tap ♦️K.
koira-lesson-last-card =
    When all hands are empty, each of you picks up the cards you won, and the race begins.
    Tap ♦️5.
koira-lesson-beat =
    Now get rid of them! **Beat** the newest play with a higher card of its suit or a trump, or **take** the oldest play into your hand.
    Tap ♦️8.
koira-lesson-beat-wrong = A higher ♦️ will do. Tap ♦️8.
koira-lesson-clear =
    Once the table holds as many plays as the trick had players at its start, it is **cleared**. Yours makes three.
    Tap ♦️K.
koira-lesson-clear-wrong = A higher ♦️ will do. Tap ♦️K.
koira-lesson-run =
    You cleared it, so you start the next. Cards in a row in one suit go as one play, a **run**. However long, it loses to a card of its suit above its top.
    Tap ♣︎ 3–8.
koira-lesson-run-wrong = Six low cards can go at once. Tap ♣︎ 3–8.
koira-lesson-take =
    One player is out, but this trick began with three, so it needs three plays. Taking can help you: this ace makes your ♠︎Q–♠︎K a longer run.
    Tap ♠︎A **Take**.
koira-lesson-take-wrong = You will need that next. Tap ♠︎A **Take**.
koira-lesson-trump =
    You have no ♦️, but any trump beats any other suit.
    Tap ♥️4.
koira-lesson-trump-wrong = No need to take: a trump beats it. Tap ♥️4.
koira-lesson-out =
    With two of you left, two plays cleared it. ✂️ splits a run, but play yours whole and you are safe.
    Tap ♠︎ Q–A.
koira-lesson-out-wrong = The whole run takes you out. Tap ♠︎ Q–A.
koira-lesson-end = **You are safe!** The one left is the dog, *koira* in Finnish. Collect high cards and runs, and get rid of low cards early.
