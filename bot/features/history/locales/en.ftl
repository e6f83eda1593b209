## Commands

command-game-history = Recent games: replay one, review it or download its record
history-param-player = Whose games to show (default: yours)

## Past games

history-heading = { $name }'s games
history-none = No finished games yet. `/{ $game } start` opens a table.
history-uncounted = not in stats
history-by-cards = How the cards fell
history-stand-in = { $name } played in { $owner }'s seat.
history-void = Void
history-gone = That game is no longer stored.
history-unfinished = This game was not finished, so it has no replay, review or record.
history-sealed = 🔒 Others may still play this deal. Its replay, review and record open { $when }.
history-record =
    Every deal and move, and the seed behind the 🔒 on the table.
    -# To check it: `yozure verify { $file }`
history-button-replay = Replay
history-button-record = Download
history-button-list = All games
history-button-game = This game's result

## The replay

history-next = ▶️ Next, { $name }: **{ $move }**
history-change = Move { $move }: { $what }
history-change-left = 🚪 { $name } left, and { $cpu } took over.
history-change-timeout = ⏱️ { $name } ran out of time, so { $cpu } made the move.
history-change-away = 💤 { $name } was marked away, and { $cpu } took over.
history-change-missed = 💤 { $name } left or ran out of time, and { $cpu } took over.
history-change-here = 👋 { $name } came back.
history-change-sat = 🔁 { $name } sat in for { $cpu }.
history-over = 🏁 The end of the game.
history-jump = Jump to…
history-stop-deal = Deal { $number }
history-stop-move =
    { $number ->
        [0] The start
       *[other] After move { $number }
    }
history-stop-end = The end
seal = The deals are sealed: { $hash }
