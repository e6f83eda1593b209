whist-name = Whist
whist-blurb = Win more tricks with your partner than the other pair.
whist-refused-not_your_turn = It is not your turn.
whist-refused-unknown_move = You cannot play that card now.
whist-prompt = Play a card. Follow suit if you can; ♥ is trumps.
whist-play = Play { $card }
whist-won = { $plays } → **{ $name }** wins with the highest { $how ->
        [trump] trump
       *[led] card of the suit led
    }
whist-side = Tricks for { $one } and { $other }: **{ $tricks }**
whist-summary =
    Four play, and opposite seats are partners.
    Everyone gets 13 cards, and aces are high.
    Follow the suit that was led if you can.
    Hearts are trumps.
    The pair with seven tricks or more wins.
whist-rules =
    ### Tricks
    The highest heart wins a trick or, if it has none, the highest card of the suit led.
    Its winner leads the next. A game is one deal.
