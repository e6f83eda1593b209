## The game

tokyoline-name = Tokyo Line
tokyoline-blurb = Stations are cards and railway lines are suits. Name a line; the lowest number wins.

## Options

tokyoline-option-deals = Deals
tokyoline-option-deals-about = How many deals of ten tricks to play, 1 to 8. Default: 0, which is one for each player.
tokyoline-option-direction = Direction
tokyoline-option-direction-about = Which way play goes round the table. Default: outer loop (clockwise).
tokyoline-option-direction-outer = Outer loop (clockwise)
tokyoline-option-direction-inner = Inner loop (anticlockwise)
tokyoline-option-scoring = Scoring
tokyoline-option-scoring-about = Count tricks, or count the cards you take for or against you. Default: tricks.
tokyoline-option-scoring-tricks = Tricks (1 point each)
tokyoline-option-scoring-points = Card points (more lines, more points)
tokyoline-option-scoring-penalty = Penalty (cards count against you)
tokyoline-option-trump = Trumps
tokyoline-option-trump-about = Whether a trump needs all of the naming card's other lines, or just one. Default: all.
tokyoline-option-trump-all = Need all the other lines
tokyoline-option-trump-any = Need any one other line
tokyoline-option-follow = Follow rule
tokyoline-option-follow-about = Which cards you may play to a trick. Default: Metro (follow, or else connect).
tokyoline-option-follow-metro = Metro (follow, or else connect)
tokyoline-option-follow-free = Le Truc (play anything)
tokyoline-option-follow-follow = Bridge (follow if you can)
tokyoline-option-follow-ruff = Preference (follow, or else trump)
tokyoline-option-follow-win = Écarté (follow or else trump, and win if you can)
tokyoline-option-follow-overtrump = Auction Pinochle (follow or else trump, and beat a trump)
tokyoline-option-follow-spoil_five = Spoil Five (follow or trump; top trumps may wait)
tokyoline-option-follow-pitch = Auction Pitch (if you can follow, follow or trump)
tokyoline-option-must_win = Must-win
tokyoline-option-must_win-about = You must play a winning card if you can. Only with the Metro follow rule. Default: on.

## Refusals and statistics

tokyoline-refused-not_your_turn = It is not your turn.
tokyoline-refused-unknown_move = That is not a move in Tokyo Line.
tokyoline-refused-not_in_hand = That station is not in your hand.
tokyoline-refused-not_on_card = You can only name a line that is on your card.
tokyoline-refused-already_named = A line has already been named in this trick.
tokyoline-refused-must_name = You play last, so you must name a line.
tokyoline-refused-must_follow = You hold a station on the named line, so you must play one.
tokyoline-refused-must_connect = You hold a station that shares a line with the trick, so you must play one.
tokyoline-refused-must_trump = You cannot follow but hold a trump, so you must play one.
tokyoline-refused-must_follow_or_trump = You must play a station on the named line, or a trump.
tokyoline-refused-must_win = You can beat the winning card, so you must.
tokyoline-figure-tricks = Tricks won
tokyoline-figure-trump_tricks = Tricks won with a trump
tokyoline-figure-namings = Lines named

## The table

tokyoline-you = You
tokyoline-space = { " " }
tokyoline-progress = **Deal { $deal }/{ $deals } · Trick { $trick }/{ $tricks }**
tokyoline-scores =
    { $scoring ->
        [tricks] Score:
       *[other] Points:
    }
tokyoline-line-named = Named { $sign }
tokyoline-line-trump = ⚡ Trump { $needs ->
        [both] on both { $signs }
        [all] on all of { $signs }
       *[one] { $signs }
    }
tokyoline-best = 👑 Best so far: { $name } { $number }
tokyoline-trick = **Trick { $trick }**
tokyoline-trick-so-far = **Trick { $trick }**, so far
tokyoline-play = { $name }: { $card }
tokyoline-trump = ⚡ trump
tokyoline-off-line = off the named line
tokyoline-unnamed = No line named yet
tokyoline-named = { $name } named { $sign } { $line }
tokyoline-trumps-all =
    { $count ->
        [one] ⚡ Trumps from now: stations on { $signs }
        [2] ⚡ Trumps from now: stations on both { $signs }
       *[other] ⚡ Trumps from now: stations on all of { $signs }
    }
tokyoline-trumps-any = ⚡ Trumps from now: stations on { $signs }, and not on { $named }
tokyoline-not-trumps = The card that named the line, and any played before it, are never trumps.
tokyoline-won = 👑 { $scoring ->
        [tricks] **{ $name } won**
        [points] **{ $name } won { $points } points**
       *[penalty] **{ $name } took { $points } penalty points**
    }: { $why }
tokyoline-why-lowest-number = { $number } was the lowest number on the named line.
tokyoline-why-only-number = { $number } was the only station on the named line.
tokyoline-why-only-trump = { $number } was the only trump, and trumps beat the named line.
tokyoline-why-lowest-trump = { $number } was the lowest trump, and trumps beat the named line.
tokyoline-why-earlier-trump = { $number } tied for the lowest trump, and was played first.
tokyoline-deal-over = 🏁 **Deal { $deal } of { $deals } is over.**
tokyoline-this-deal =
    { $scoring ->
        [tricks] Tricks this deal:
       *[other] Points this deal:
    }
tokyoline-dealt = **Deal { $deal } begins**: ten new stations each.
tokyoline-stake = worth { $points }
tokyoline-passed = passed
tokyoline-log-empty = No card has been played yet.
tokyoline-ending =
    { $scoring ->
        [tricks] **Tricks won**, deal by deal
        [points] **Card points taken**, deal by deal
       *[penalty] **Penalties taken**, deal by deal
    }

## The hand

tokyoline-lead = **Your lead.** Tap any station.
tokyoline-unplayable = Your other stations, not allowed now:
tokyoline-turn = **Your turn.** { $duties }
tokyoline-waiting = Waiting for { $name }.
tokyoline-over = End of the line: the game is over.
tokyoline-duty-none = Play any station.
tokyoline-duty-must_follow = You must follow { $line }.
tokyoline-duty-must_connect =
    { $line ->
        [none] Share a line with a station played.
       *[other] You have no { $line }, so share a line with a station played.
    }
tokyoline-duty-must_trump = You must trump ⚡.
tokyoline-duty-must_follow_or_trump = You must follow { $line } or trump ⚡.
tokyoline-duty-must_win =
    { $scoring ->
        [penalty] You have to beat the best card, like it or not.
       *[other] You must beat the best 👑.
    }
tokyoline-legend-trump = trump
tokyoline-legend-winning = would be best so far
tokyoline-then-name = Then name a line.
tokyoline-then-name-or-pass = Then name a line, or pass.
tokyoline-picked = Picked: { $card }
tokyoline-naming = **Name one of its lines.**
tokyoline-naming-note = Later stations on its other lines: trumps ⚡
    -# "Left": trumps you have not seen.
tokyoline-naming-last = You play last, so you cannot pass. 👑 takes the trick.
tokyoline-naming-button = Name { $badge }
tokyoline-unseen = ({ $count } left)
tokyoline-pass = Play it and pass
tokyoline-back = Back
tokyoline-empty = No cards left
tokyoline-move-play = Play { $card }
tokyoline-move-pass = Play { $card } and pass
tokyoline-move-name = Play { $station } and name { $badge }

## Rules

tokyoline-rules-summary =
    - Cards are stations, numbered on each of their lines: Ueno is JY05 G16 H18.
    - The leader plays one and names one of its lines. { $follow ->
        [free] The others may play anything.
        [spoil_five] The others follow that line or trump.
        [pitch] The others follow that line or trump.
       *[other] The others follow it if they can.
    }
    - The **lowest number** on that line takes the trick.
    - But { $trump ->
        [all] a later card with **all** of that station's other lines
       *[any] a later card off that line with **any** of that station's other lines
    } is a trump ⚡, and beats it.
    - { $scoring ->
        [tricks] The most tricks
        [points] The most card points
       *[penalty] Cards that you take count against you. The smallest penalty
    } after { $deals ->
        [one] one deal
       *[other] { $deals } deals
    } wins.
tokyoline-rules-cards =
    ### Cards and deals
    There are 60 stations on 14 lines. **JY05** means number 5 on line JY. All you need is on the cards.

    Each of the { $seats } players gets 10; any others stay unseen. Play goes { $direction ->
        [outer] clockwise (the outer loop)
       *[inner] anticlockwise (the inner loop)
    }.

    A *trick* is one card from each player. Its winner leads the next.
    The first lead moves one seat clockwise each deal. (ruling)
    -# "(ruling)" marks what we settled where the published rules are silent. The game follows a variant by the author of TOKYOLINE (a-bab.com); this deck is our own.
tokyoline-rules-naming =
    ### Naming a line
    The leader plays any station, then **names** one of its lines or **passes**.

    After a pass, the next player has the same choice with their own card. The last player may not pass. The line holds for this trick only. (ruling)

    The naming card's other lines are the **trump lines**.
    -# Name JY with Ueno JY05 G16 H18, and the trump lines are G and H.
tokyoline-rules-playing =
    ### What you may play
    { $follow ->
        [metro]
            Use the first group in which you hold a card:
            1. Stations on the named line, once there is one. (ruling)
            2. *Connected* stations, which share a line with any card in the trick.
            3. Any station.

            { $must_win ->
                [true] **Must-win:** if some cards in that group would be winning 👑, you must play one. This starts after the naming, so it does not bind the player who names. (ruling)
               *[false] Must-win is off: you never have to beat the winning card.
            }
       *[other]
            Anything until a line is named. (ruling) Then, as in
            { $follow ->
               *[free] **Le Truc:** still anything.
                [follow] **Bridge:** the named line if you can; otherwise anything.
                [ruff] **Preference:** the named line; failing that a trump; failing that anything.
                [win] **Écarté:** the named line; failing that a trump; failing that anything. If some of those cards would be winning, you must play one.
                [overtrump] **Auction Pinochle:** the named line; failing that a trump; failing that anything. While a trump is winning, you must beat it if one of those cards can. (ruling)
                [spoil_five] **Spoil Five:** the named line or a trump, as you like; anything if you hold neither. You may also play anything when a trump is winning, you cannot follow, and all your trumps are top trumps that beat it. (ruling) A *top trump* has fewer than three lower trumps in the deck.
                [pitch] **Auction Pitch:** if you hold the named line, that or a trump; otherwise anything.
            }
    }
    -# Only the cards that you may play get a button.
tokyoline-rules-winning =
    ### Trumps, and who wins
    A card played after the naming card is a **trump** ⚡ if { $trump ->
        [all] it carries every trump line, shown as [G]+[H]. It may carry the named line too.
       *[any] it is off the named line and carries at least one trump line, shown as [G]/[H].
    } (ruling)

    The **lowest trump** wins. Its number is its lowest on the trump lines, and of equal numbers the earlier card wins. (ruling)

    With no trump, the **lowest number on the named line** wins, even if it was played before the naming. (ruling)
    -# Tokyo JY01 M17 names JY, so M is trump. Ginza G09 M16 H09 beats it, and Yotsuya M12 N08 beats Ginza.
tokyoline-rules-scoring =
    ### Scoring
    { $scoring ->
        [tricks] Each trick is worth 1 point.
        [points] Each card that you take is worth its lines minus one: Ueno JY05 G16 H18 scores 2. (ruling)
       *[penalty] Each card that you take costs its lines minus one: Ueno JY05 G16 H18 scores -2. (ruling) So try to lose tricks.
    }

    The game is { $deals ->
        [one] one deal
       *[other] { $deals } deals
    } of ten tricks. The highest total wins, and level players share the place. (ruling)
tokyoline-rules-lines =
    ### The lines
    -# Each line's numbers in the deck.

## Lines

tokyoline-line-JY = Yamanote Line
tokyoline-line-G = Ginza Line
tokyoline-line-M = Marunouchi Line
tokyoline-line-H = Hibiya Line
tokyoline-line-T = Tozai Line
tokyoline-line-C = Chiyoda Line
tokyoline-line-Y = Yurakucho Line
tokyoline-line-Z = Hanzomon Line
tokyoline-line-N = Namboku Line
tokyoline-line-F = Fukutoshin Line
tokyoline-line-A = Asakusa Line
tokyoline-line-I = Mita Line
tokyoline-line-S = Shinjuku Line
tokyoline-line-E = Oedo Line

## Stations

tokyoline-station-akasaka-mitsuke = Akasaka-mitsuke
tokyoline-station-akihabara = Akihabara
tokyoline-station-aoyama-itchome = Aoyama-itchome
tokyoline-station-asakusa = Asakusa
tokyoline-station-azabu-juban = Azabu-juban
tokyoline-station-daimon = Daimon
tokyoline-station-ebisu = Ebisu
tokyoline-station-ginza = Ginza
tokyoline-station-gotanda = Gotanda
tokyoline-station-hibiya = Hibiya
tokyoline-station-higashi-ginza = Higashi-ginza
tokyoline-station-higashi-shinjuku = Higashi-shinjuku
tokyoline-station-hongo-sanchome = Hongo-sanchome
tokyoline-station-ichigaya = Ichigaya
tokyoline-station-iidabashi = Iidabashi
tokyoline-station-ikebukuro = Ikebukuro
tokyoline-station-jimbocho = Jimbocho
tokyoline-station-kanda = Kanda
tokyoline-station-kasuga = Kasuga
tokyoline-station-kasumigaseki = Kasumigaseki
tokyoline-station-kayabacho = Kayabacho
tokyoline-station-kita-senju = Kita-senju
tokyoline-station-kiyosumi-shirakawa = Kiyosumi-shirakawa
tokyoline-station-kokkai-gijidomae = Kokkai-gijidomae
tokyoline-station-komagome = Komagome
tokyoline-station-korakuen = Korakuen
tokyoline-station-kotake-mukaihara = Kotake-mukaihara
tokyoline-station-kudanshita = Kudanshita
tokyoline-station-kuramae = Kuramae
tokyoline-station-meguro = Meguro
tokyoline-station-meiji-jingumae = Meiji-jingumae
tokyoline-station-mita = Mita
tokyoline-station-mitsukoshimae = Mitsukoshimae
tokyoline-station-monzen-nakacho = Monzen-nakacho
tokyoline-station-morishita = Morishita
tokyoline-station-nagatacho = Nagatacho
tokyoline-station-nakano-sakaue = Nakano-sakaue
tokyoline-station-nihombashi = Nihombashi
tokyoline-station-ningyocho = Ningyocho
tokyoline-station-nishi-nippori = Nishi-nippori
tokyoline-station-omote-sando = Omote-sando
tokyoline-station-oshiage = Oshiage
tokyoline-station-otemachi = Otemachi
tokyoline-station-roppongi = Roppongi
tokyoline-station-shibuya = Shibuya
tokyoline-station-shimbashi = Shimbashi
tokyoline-station-shinjuku = Shinjuku
tokyoline-station-shinjuku-sanchome = Shinjuku-sanchome
tokyoline-station-shirokane-takanawa = Shirokane-takanawa
tokyoline-station-shirokanedai = Shirokanedai
tokyoline-station-sugamo = Sugamo
tokyoline-station-sumiyoshi = Sumiyoshi
tokyoline-station-takadanobaba = Takadanobaba
tokyoline-station-tameike-sanno = Tameike-sanno
tokyoline-station-tokyo = Tokyo
tokyoline-station-tsukishima = Tsukishima
tokyoline-station-ueno = Ueno
tokyoline-station-yotsuya = Yotsuya
tokyoline-station-yoyogi = Yoyogi
tokyoline-station-yurakucho = Yurakucho

## Words drawn into pictures, which have little room, and their alt text

picture-tokyoline-trick = Deal { $deal }/{ $deals } · Trick { $trick }/{ $tricks }
picture-tokyoline-trick-result = Deal { $deal }/{ $deals } · Trick { $trick } result
picture-tokyoline-stake = Worth { $points }
picture-tokyoline-unnamed = No line named yet
picture-tokyoline-chart = Total after each deal

## Why the coach prefers one move to another. A reason must fit 75 characters.

why-tokyoline-if-pass = if you pass with { $move }
why-tokyoline-if-name = if you name { $badge } with { $station }
why-tokyoline-keeps = It keeps { $card }, which takes a later trick about { $percent }% of the time.
why-tokyoline-sheds = If you kept { $card }, it would land you a later trick about { $percent }% of the time.
why-tokyoline-outlook = Chance of first place
why-tokyoline-wins_trick = Chance of taking this trick
why-tokyoline-trumped = Risk of being trumped
why-tokyoline-tricks = Tricks still to come
why-tokyoline-points = Points still to come
why-tokyoline-penalty = Penalty points to come
why-tokyoline-takes = It is sure to take this trick. Not so { $instead }.
why-tokyoline-avoids = Someone else is sure to take this trick. Not so { $instead }.

## The lesson. A note has four lines of a phone: its rule, and last what to press.
## `-picked` follows the first tap of a move that takes two, and `-wrong` answers any other move.

tokyoline-lesson-other-pick =
    You may play that station, but this step needs another.
    Tap **Back**.
tokyoline-lesson-goal =
    {"**"}Win the most tricks.** In a trick, everyone plays one station.
    You start. Tap **Tokyo**.
tokyoline-lesson-goal-picked =
    A station has a number on each of its lines. **Name** one line: its **lowest number** wins.
    Tap JY01.
tokyoline-lesson-goal-wrong = Nothing beats number 01. Name **Tokyo**'s JY01.
tokyoline-lesson-trump-lines =
    Numbers in brackets did not count. You won, so you **lead** the next trick.
    Tap **Kanda**.
tokyoline-lesson-trump-lines-picked =
    The line that you don't name is **trump** ⚡ (last time it was [M]). Name [JY], and any [G] station played after it beats you. Kanda itself is no trump.
    See for yourself: tap JY02.
tokyoline-lesson-trump-lines-wrong = Let's see a trump at work. Name **Kanda**'s JY02.
tokyoline-lesson-follow =
    G08 trumped you. Now [N] is named: if you have a station on that line, you must **follow** with it. Trumps off that line must wait.
    Tap **Korakuen**.
tokyoline-lesson-must-win =
    Hibiya has two other lines, so a trump needs **both** [C] and [I]. Your H04 beats H08. Whenever a station that you may play beats the best 👑, you **must** beat it.
    Tap **Roppongi**.
tokyoline-lesson-pass =
    Your lead. High numbers seldom win, but they have to go some time.
    Tap **Ningyocho**.
tokyoline-lesson-pass-picked =
    You need not name a line. **Pass**, and the next player may name one with their station, or pass too.
    Tap **Play it and pass**.
tokyoline-lesson-pass-wrong = This time, play **Ningyocho** and pass.
tokyoline-lesson-connect =
    You have no [Y], so you must **connect**: share any line with a station in the trick.
    Tap **Mitsukoshimae**, on [Z].
tokyoline-lesson-connect-wrong = Keep that for later. Tap **Mitsukoshimae**.
tokyoline-lesson-trump =
    You have no [H]. Your [T] trump ⚡ connects and beats any [H], so you must play it.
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
    The stations already played count on the named line, but are never trumps. Your E30 would lose, but your M06 beats M21.
    Tap M06.
tokyoline-lesson-last-wrong = Win it with **Nakano-sakaue**'s M06.
tokyoline-lesson-interchange =
    The last trick, and you kept a station on four lines for it.
    Tap **Shinjuku**.
tokyoline-lesson-interchange-picked =
    A trump needs **all** the lines that you don't name. No other station has [JY], [M] and [E].
    Tap S01.
tokyoline-lesson-interchange-wrong = Number 01 is sure to win. Tap S01.
tokyoline-lesson-end = With 5 of the 10 tricks, **you win!** A real game has one such deal for each player, and adds up their tricks.
