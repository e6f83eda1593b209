# A note has four lines of a phone: its rule, and then on the last line what to press.
# `-picked` follows the first tap of a move that takes two, and `-wrong` answers any other move.

## Yozure

yozure-lesson-goal =
    The **most points after 4 rounds** wins. Each round you play with 6 of your 8 cards.
    Tap 🌙1, 🌙2, then **Set aside**.
yozure-lesson-goal-wrong = You will need those. Pick 🌙1 and 🌙2.
yozure-lesson-trick =
    Everyone plays one card: a **trick**. The highest wins its **score card**, now worth 1 point.
    You start. Tap 🏮3.
yozure-lesson-trick-wrong = Any card is allowed, but this time tap 🏮3.
yozure-lesson-follow =
    A trick's winner **leads** the next: they play first. You must **follow** with the same suit.
    Tap 💧2.
yozure-lesson-follow-wrong = 💧4 would lose to 💧5 too. Save it, and tap 💧2.
yozure-lesson-score-cards =
    Score cards grow: 1, 2, 3, 4, 5, then **10 points**. “(+2)” shows a player's points this round.
    Save 🍃5 for last: tap 🍃1.
yozure-lesson-score-cards-wrong = 🍃5 can win 10 points later. Tap 🍃1.
yozure-lesson-discard =
    You have no 🌙, so play any card. But a card of another suit cannot win.
    Tap 🏮2.
yozure-lesson-discard-wrong = Keep that one for a big trick. Tap 🏮2.
yozure-lesson-equal =
    There are two of every card, and **the later one wins**.
    Tap 💧4 to beat theirs.
yozure-lesson-bravery =
    Lead the last trick, and if anyone follows you earn **Bravery**: 5 extra points.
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
    If nobody follows your lead, you are **spirited away**: you lose this round's points, and 3 more.
    🏮 is safe here. Tap 🏮2.
yozure-lesson-spirited-wrong = That is allowed, but this time lead 🏮2.
yozure-lesson-spectre =
    Nobody can follow, so the leader is spirited away! The rest gain **Spectre points**: 6 − their card.
    Tap 🍃1 to gain 5.
yozure-lesson-spectre-wrong = The lowest card gains the most. Tap 🍃1.
yozure-lesson-drop =
    With Spectre points, you have 9 at risk. Instead of leading, you may leave the round and keep them.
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

## Koira

koira-lesson-goal =
    {"**"}The last one holding cards loses.** First, collect some: the highest rank wins, in any suit.
    Tap ♠︎K.
koira-lesson-goal-wrong = The king is your best chance. Tap ♠︎K.
koira-lesson-flip =
    You won that **trick**, and everyone drew a card. You may also play the stock's top card, unseen.
    Tap **Flip**.
koira-lesson-flip-wrong = That is allowed, but this time try **Flip**.
koira-lesson-tie =
    Your 8 tied for highest. The tied players play again, and the winner gets the lot.
    Tap ♠︎Q.
koira-lesson-tie-wrong = These ♣︎ are worth winning. Tap ♠︎Q.
koira-lesson-duck =
    All that you win, you must later get rid of, and low cards are the hardest. So lose this one.
    Tap ♠︎3.
koira-lesson-duck-wrong = Give away your worst card. Tap ♠︎3.
koira-lesson-trump-card =
    Ties used up the stock! Its last card makes ♥️ **trump**, the best suit once collecting is over.
    Win that ♥️4: tap ♦️K.
koira-lesson-trump-card-wrong = That is not sure to win the ♥️4. Tap ♦️K.
koira-lesson-last-card =
    When all hands are empty, each of you picks up the cards you won, and the race begins.
    Tap ♦️5.
koira-lesson-beat =
    Now get rid of them! **Beat** the newest card with a higher one of its suit, or **take** the oldest.
    Tap ♦️8.
koira-lesson-beat-wrong = A higher ♦️ will do. Tap ♦️8.
koira-lesson-clear =
    Once the table holds as many plays as there are players, it is **cleared**. Yours makes three.
    Tap ♦️K.
koira-lesson-clear-wrong = A higher ♦️ will do. Tap ♦️K.
koira-lesson-run =
    You cleared it, so you start the next. Cards in a row in one suit go as one play, a **run**.
    Tap ♣︎3–8.
koira-lesson-run-wrong = Six low cards can go at once. Tap ♣︎3–8.
koira-lesson-take =
    A CPU is out, and safe. Taking can help you: this ace makes your ♠︎Q–K a longer run.
    Tap **Take** ♠︎A.
koira-lesson-take-wrong = You will need that next. Tap **Take** ♠︎A.
koira-lesson-trump =
    You have no ♦️, but any trump beats any other suit.
    Tap ♥️4.
koira-lesson-trump-wrong = No need to take: a trump beats it. Tap ♥️4.
koira-lesson-out =
    With two of you left, two plays cleared it. ✂️ splits a run, but play yours whole and you are safe.
    Tap ♠︎Q–A.
koira-lesson-out-wrong = The whole run takes you out. Tap ♠︎Q–A.
koira-lesson-end = **You are safe!** The one left is the dog, *koira* in Finnish. Collect high cards and runs, and get rid of low cards early.

## Tokyo Line

tokyoline-lesson-goal =
    {"**"}Win the most tricks.** In a trick, everyone plays one station, and one of them wins.
    You start. Tap **Tokyo**.
tokyoline-lesson-goal-picked =
    A station has a number on each of its lines. **Name** one line: its **lowest number** wins.
    Tap JY01.
tokyoline-lesson-goal-wrong = Nothing beats number 01. Name **Tokyo**'s JY01.
tokyoline-lesson-trump-lines =
    The winner **leads** the next trick, so you start again.
    Tap **Kanda**.
tokyoline-lesson-trump-lines-picked =
    The line that you don't name is **trump** ⚡. Name [JY], and any station on [G] will beat you.
    See for yourself: tap JY02.
tokyoline-lesson-trump-lines-wrong = Let's see a trump at work. Name **Kanda**'s JY02.
tokyoline-lesson-follow =
    G08 trumped you. Now [N] is named: if you have a station on that line, you must **follow** 🚃.
    Tap **Korakuen**.
tokyoline-lesson-must-win =
    You have two stations on [H], but only H04 beats H08. When you can win 👑, you **must**.
    Tap **Roppongi**.
tokyoline-lesson-pass =
    Your lead. High numbers seldom win, but they have to go some time.
    Tap **Ningyocho**.
tokyoline-lesson-pass-picked =
    You need not name a line. **Pass**, and the next player gets to name one with their station.
    Tap **Play it and pass**.
tokyoline-lesson-pass-wrong = This time, play **Ningyocho** and pass.
tokyoline-lesson-connect =
    You have no [Y], so you must **connect** 🔗: share any line with a station in the trick.
    Tap **Mitsukoshimae**, on [Z].
tokyoline-lesson-connect-wrong = Keep that for later. Tap **Mitsukoshimae**.
tokyoline-lesson-trump =
    You have no [H], but [T] is trump ⚡, and a trump beats any number on the named line.
    Tap **Monzen-nakacho**.
tokyoline-lesson-two-trumps =
    Your trump won. But what if two trumps meet?
    Tap **Oshiage**.
tokyoline-lesson-two-trumps-picked =
    Between trumps, the **lower number** wins. “6 left” counts the trumps that you have not seen.
    Make [A] trump: tap Z14.
tokyoline-lesson-two-trumps-wrong = Save your low numbers. Name **Oshiage**'s Z14.
tokyoline-lesson-last =
    Both of them passed. The last player cannot pass, so you must name a line.
    Tap **Nakano-sakaue**.
tokyoline-lesson-last-picked =
    The stations already played count too. Your E30 would lose, but your M06 beats M21.
    Tap M06.
tokyoline-lesson-last-wrong = Win it with **Nakano-sakaue**'s M06.
tokyoline-lesson-interchange =
    The last trick, and you kept a big station for it.
    Tap **Shinjuku**.
tokyoline-lesson-interchange-picked =
    A trump needs **all** the lines that you don't name. No other station has [JY], [M] and [E].
    Tap S01.
tokyoline-lesson-interchange-wrong = Number 01 is sure to win. Tap S01.
tokyoline-lesson-end = With 5 of the 10 tricks, **you win!** A real game has one such deal for each player, and adds up their tricks.
