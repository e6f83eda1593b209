## yozure

yozure-lesson-aside =
    Each round you are dealt 8 cards, and play with 6.
    Tap 🍃1 and 🍃2, then **Set aside**.
yozure-lesson-aside-wrong = Any two will do in a real game, but you will need those soon. Pick 🍃1 and 🍃2.
yozure-lesson-lead =
    Everyone plays a card. The highest of the first card's suit wins the **trick** and its points.
    You go first: tap 🏮3.
yozure-lesson-lead-wrong = The first trick is worth only 1 point, and later ones more. Start modestly, with 🏮3.
yozure-lesson-follow =
    The winner leads the next trick. You must **follow suit** if you can, even when you cannot win.
    Tap your low 💧2.
yozure-lesson-follow-wrong = 💧4 would lose to 💧5 too. Save it, and tap 💧2.
yozure-lesson-equal =
    There are two of every card, and **the later one wins**.
    Tap your 💧4 to beat theirs.
yozure-lesson-spirited =
    You won, so you lead. That is dangerous: someone has to follow your suit. What if nobody can?
    Tap 🌙5 to find out.
yozure-lesson-spirited-wrong = That would be safer! But this game counts for nothing, so try 🌙5.
yozure-lesson-name =
    Being **spirited away** costs the round's points, and 3 more if you have them. But last place names **trump**, the suit that beats all others.
    Tap 🍃 Leaf.
yozure-lesson-name-wrong = Name the suit that you are strongest in. You hold four 🍃.
yozure-lesson-void =
    With none of the lead suit, you may play anything. So get rid of two suits.
    Tap 💧2 and 🌙3, then **Set aside**.
yozure-lesson-void-wrong = 💧2 and 🌙3 are alone in their suits. Without them you never have to follow 💧 or 🌙.
yozure-lesson-spectre =
    Nobody can follow, so this leader will be spirited away. The rest of you gain **Spectre points**: 6 minus the rank played.
    Tap 🏮1 to gain 5.
yozure-lesson-spectre-wrong = The lower the card, the more Spectre points. 🏮1 gives the most.
yozure-lesson-trump =
    You cannot follow suit, so you may play a **trump**. Even a low one beats their 5.
    Tap 🍃2.
yozure-lesson-trump-wrong = Only a trump can win this, and your lowest is enough. Tap 🍃2.
yozure-lesson-drop =
    Your lead, with 7 points at risk and only two players left to follow. A leader may **drop out** instead, and keep their points.
    Tap **Drop out and bank 7**.
yozure-lesson-drop-wrong = If neither of them has that suit, your 7 points are gone. This time, tap **Drop out and bank 7**.
yozure-lesson-bravery =
    Your 7 are safe, but bonuses go to those who stay: leading the last trick earned a CPU **Bravery**, +5. The other bonus is for winning nothing.
    Tap 🍃5 and 🌙5, then **Set aside**.
yozure-lesson-bravery-wrong = High cards win tricks, and this round you want none. Pick 🍃5 and 🌙5.
yozure-lesson-zero-win =
    Stay to the end without winning a score card, and you are a **Zero-Win Survivor**, for +5.
    Lose on purpose: tap 💧1.
yozure-lesson-zero-win-wrong = 💧4 might win the trick, and its 1 point would cost you the bonus of 5. Tap 💧1.
yozure-lesson-end = The others all dropped out, so you stayed to the end: **Zero-Win Survivor**, +5! We stop here. In a real game, win the big late tricks, and know when to go home.

## koira

koira-lesson-collect = In phase 1 you collect cards; in phase 2 you race to get rid of them. For now the highest rank wins the trick, whatever its suit. Press **♠︎K**.
koira-lesson-collect-wrong = Any card is allowed, but the king is your best chance to win. Press **♠︎K**.
koira-lesson-flip = Those three cards went onto your pile, and everyone drew. You may also play the stock's top card, unseen. Press **Flip**.
koira-lesson-flip-wrong = That is allowed, but a flip saves the cards in your hand. Try **Flip**.
koira-lesson-tie = Your 8 tied for highest. The tied players play again, and the winner gets the lot. Press **♠︎Q**.
koira-lesson-tie-wrong = These clubs will fit together later, so play high to win them. Press **♠︎Q**.
koira-lesson-duck = Your pile will be your hand in phase 2, and low cards are hard to get rid of. Let someone else have this one: press **♠︎3**.
koira-lesson-duck-wrong = Keep your better cards, and give away the worst. Press **♠︎3**.
koira-lesson-trump-card = The CPUs tied until the stock ran out! Its last card, ♥️7, fell to you, and makes ♥️ **trump** in phase 2. Trumps are worth collecting: win the jack with **♥️Q**.
koira-lesson-trump-card-wrong = That gives the trump jack away. Press **♥️Q** to win two trumps.
koira-lesson-last-card = Phase 1 ends when every hand is empty. Press your last card, **♦️4**.
koira-lesson-beat = Your pile is now your hand: don't be the last one left! Beat the newest play in its own suit. Press **♦️8**.
koira-lesson-beat-wrong = A higher ♦️ is enough, so save your trumps. Press **♦️8**.
koira-lesson-trump = The CPU with no cards, a *blue Mattis*, could only take. You have no ♦️, but any trump beats another suit. Press **♥️7**.
koira-lesson-trump-wrong = Your lowest trump is enough to beat that 10. Press **♥️7**.
koira-lesson-run = With one play for each player on the table, it was cleared, and you lead. Cards in a row in one suit go as one play, a **run**. Press **♣︎3–8**.
koira-lesson-run-wrong = The whole run sheds six low cards at once. Press **♣︎3–8**, on the first page.
koira-lesson-take = The next CPU couldn't beat your run, and had to **take** it. You may also take by choice, and this ace extends your ♠︎Q–K. Press **Take ♠︎A**.
koira-lesson-take-wrong = Trumping is allowed, but you will need those trumps next. Press **Take ♠︎A**.
koira-lesson-complete = A run can beat a single card too: length doesn't matter. Clear the table with **♥️J–Q**, and you lead again.
koira-lesson-complete-wrong = Play both trumps, and only one run is left in your hand. Press **♥️J–Q**.
koira-lesson-out = Play your last cards and you are out, and safe. Press **♠︎Q–A**.
koira-lesson-out-wrong = The whole run takes you out at once. Press **♠︎Q–A**, on the first page.
koira-lesson-end = You got out first, and the last player left in is the dog: *koira* in Finnish. In a real game, collect high cards and runs, and shed your low cards early.

## tokyoline

tokyoline-lesson-name = Each card is a station with a number on each of its lines. You name a line, and its **lowest number** wins. Tap **Tokyo**, then **Name JY01**.
tokyoline-lesson-name-wrong = Nothing on line JY is lower than JY01. Tap **Tokyo**, then **Name JY01**.
tokyoline-lesson-trump-lines = You won, so you lead again. But the lines you *don't* name become **trump** ⚡. Tap **Kanda**, then **Name JY02**, and watch for line G.
tokyoline-lesson-trump-lines-wrong = That is allowed, but let's see a trump at work. Tap **Kanda**, then **Name JY02**.
tokyoline-lesson-follow = Shimbashi is on G, so it trumped your JY02. Now N is named, and you must **follow** 🚃 if you can, even with trumps in hand. Tap **Korakuen**.
tokyoline-lesson-must-win = You hold two stations on H, but only H04 beats H08. When you can win 👑, you **must**. Tap **Roppongi**.
tokyoline-lesson-pass = With high numbers you can **pass**, and leave the naming to the next player. Tap **Ningyocho**, then **Play it and pass**.
tokyoline-lesson-pass-wrong = That is allowed, but try a pass with a weak card. Tap **Ningyocho**, then **Play it and pass**.
tokyoline-lesson-connect = After your pass, line I was named, and I04 won. Now you have no Y, so you must **connect** 🔗: share a line with any card in the trick. Tap **Mitsukoshimae**, which shares Z.
tokyoline-lesson-connect-wrong = Oshiage connects too, but keep it for later. Tap **Mitsukoshimae**.
tokyoline-lesson-trump = You have no H, but T is trump and you hold it. Any trump beats any number on the named line. Tap **Monzen-nakacho**.
tokyoline-lesson-two-trumps = Your trump won. What if two trumps meet? Tap **Oshiage**, then **Name Z14**, which makes A trump.
tokyoline-lesson-two-trumps-wrong = Save your low numbers for the last two tricks. Tap **Oshiage**, then **Name Z14**.
tokyoline-lesson-last = The **lower trump** won: A05 beat A09. Now both have passed, so you must name a line, and their cards count too. Tap **Nakano-sakaue**, then **Name M06**.
tokyoline-lesson-last-wrong = Naming E would lose to E08, and Shinjuku is for the last trick. Tap **Nakano-sakaue**, then **Name M06**.
tokyoline-lesson-interchange = A trump needs **all** the other lines, so big stations are hard to trump. No other card has JY+M+E. Tap **Shinjuku**, then **Name S01**.
tokyoline-lesson-interchange-wrong = S01 is the lowest on its line and cannot be trumped, so it is sure to win. Tap **Shinjuku**, then **Name S01**.
tokyoline-lesson-end = You took 5 of the 10 tricks, and won! A real game has one deal for each player, and the most tricks wins.
