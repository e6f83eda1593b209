# How a game ended, on every screen that tells it.

button-details = Details
result-heading = Final ranking
result-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
result-points =
    { $score }{"\u00A0"}{ $score ->
        [one] pt
       *[other] pts
    }
result-cards =
    { $score }{"\u00A0"}{ $score ->
        [one] card
       *[other] cards
    }
result-safe = Safe
koira-result-loser = The dog
result-forfeit = Forfeit
result-substitute = Substitute

## Why

result-note-forfeit = 🏳️ { $names }: last for leaving or missing too many turns.
result-note-gave-up = 🏳️ { $names }: last for not finishing.
result-note-substitute = 🔁 { $names }: joined late, so not in their stats or rating.
result-note-daily = A daily deal counts on that day's board, not in stats or ratings.
result-note-uncounted = It does not count in stats or ratings.
result-note-others-uncounted = For those who were still playing, it does not count.

## To the player

result-you-placed =
    { $place ->
        [1] 🏆 **You won**
        [2] You came **2nd**
        [3] You came **3rd**
       *[other] You came **{ $place }th**
    } with a score of { $score }.
result-you-safe = 🎉 The game is over, and **you are safe**.
koira-result-you-lost = 🐕 **You are the dog**, and lose this one.
result-you-forfeit = You left or missed too many turns, so **you come last** whatever the cards said.
result-you-unplaced = The game is over. You stood in for part of it, so you have no place of your own.
result-you-substitute = 🔁 A substitute's game is not in their stats or rating.
