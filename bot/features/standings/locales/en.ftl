## Commands

command-leaderboard = Who is on top in each game here
command-game-leaderboard = The leaderboard of this server or chat
command-game-stats = A player's rating, record and rivals
command-void = Strike a result from the standings, or restore one
param-standings-by = The order (default: by rating)
param-standings-period = Which games count (default: all time)
param-standings-games = All games, or only those with other people (default: all)
param-stats-player = Whose statistics (default: yours)
param-void-table = The table's number. Leave it out to list void results

## Leaderboards

standings-heading = { $game } · Leaderboard
standings-leaderboard = Leaderboard
standings-my-stats = My stats
standings-by-rating = Rating
standings-by-wins = Wins
standings-by-safety = Losses
standings-span-all = All time
standings-span-month = This month
standings-span-last_month = Last month
standings-by-gain = Rating gained
standings-gain-note = By rating gained in { $month }.
standings-span-today = Today
standings-opponents-all = All games
standings-opponents-humans = With people
standings-wins =
    { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
standings-record = { $wins } of { $games } won · avg place { $place }
standings-best = best { $score }
standings-lost = loses { $share }
standings-record-losses = Lost { $lost } of { $games } ({ $share })
standings-unrated = unrated
standings-provisional = ? is provisional, and listed after the rest, until { $games } rated games.
standings-few-games = Those with under { $games } games come last.
standings-recomputing = ⏳ The standings are being recomputed.
standings-uncounted = Daily deals, and games joined as a substitute or ended by agreement, are not counted.
standings-empty = No results yet. Be the first: `/{ $game } start`
standings-none-match = No such games yet.
standings-former-player = A former player

## Statistics

stats-none = **{ $name }** has no games that count here yet. `/{ $game } start` opens a table.
    -# { standings-uncounted }
stats-rating = Rating **{ $rating }** · rank { $rank }
stats-unrated = No rated games yet.
stats-trend =
    { $games ->
        [one] { $gain } in the last game
       *[other] { $gain } in the last { $games } games
    }
stats-provisional =
    { $games ->
        [one] Provisional for 1 more game
       *[other] Provisional for { $games } more games
    }
stats-peak = Highest: { $rating }
stats-chart-alt = A chart of the rating, which went from { $first } to { $last }. Games shown: { $games }.
stats-places = Places
stats-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    } × { $count }
stats-figures = In all
stats-forfeits = Games forfeited
stats-rivals = Head to head
stats-rival =
    { $name }: { $ahead } ahead, { $behind } behind{ $level ->
        [0] {""}
       *[other] , { $level } tied
    }

## Voiding

void-how = To strike a result from the standings, use `/void` with the number at the top of its table.
void-choose = Restore a void result
void-no-result = This server has no result for table { $id }. `/tables` closes one that is still open.
void-unfinished = This game was not played to its end.
void-ask = **Void this result?** You can restore it later.
void-ask-restore = **This result is void.** Restore it?
void-confirm = Void it
void-restore = Restore it
void-undo = Undo
void-boards-out = It leaves the leaderboards and its players' stats.
void-boards-in = It returns to the leaderboards and its players' stats.
void-rated = Ratings are recomputed from this game on.
void-unrated = It was unrated, so no rating changes.
void-daily-out = It leaves that day's board, and no longer counts towards a streak.
void-daily-in = It returns to that day's board, and counts towards a streak again.
void-daily-unfinished = It is on no board, so only its mark in the history changes.
void-daily-rest = Stats and ratings stay as they are, and the player gets no second attempt.
void-event = The standings of **{ $name }** are worked out again ({ $round }).
void-event-leaders = Its first place goes from { $before } to { $after }.
void-event-final = Its final can be held again.
void-nobody = nobody
void-done = This result is now void.
void-restored = This result is restored.
void-unmarked = I couldn't update the game's own message, so it stays as it was. The game's history shows the change.

## At a table

stakes-rated = 📈 Rated
stakes-cpus = 📈 Rated · CPUs count as { $cpu }
stakes-easy = 📈 Rated · alone against Easy, up to { $ceiling }
stakes-provisional = (? is provisional)
stakes-hinted = Unrated: hints are on
stakes-unmeasured = Unrated unless people fill every seat: these CPUs have no rating with these settings
stakes-tally-wins =
    { $games ->
        [one] Wins after 1 game
       *[other] Wins after { $games } games
    }
stakes-tally-losses =
    { $games ->
        [one] Losses after 1 game
       *[other] Losses after { $games } games
    }
