command-game-daily = Today's deal: the same cards and CPUs for everyone, and one attempt each
param-daily-board = Only look at today's and earlier results. It does not use your attempt

daily-aim = 🎯 One attempt. The highest score tops today's board.
koira-daily-aim = 🎯 One attempt. Get out safe with the fewest takes to top today's board.

## The board

daily-line = { $rank }. { $name } · { $merit }
daily-legend = 🏆 came first against the CPUs.
koira-daily-legend = By fewest takes. 🐕 was the dog, and comes after all who were safe.
koira-daily-faults =
    { $count } { $count ->
        [one] take
       *[other] takes
    }
daily-nobody = Nobody has finished this deal.
daily-closes = This deal closes { $when }. Then a new one begins. Anyone still playing has { $minutes } more minutes, after which replays open.
daily-not-yet = The server's time zone has changed, and this date has yet to begin there. The deal opens { $when }.
daily-spent = You've had your attempt at today's deal.
daily-unfinished = An unfinished daily deal is not on the board, and counts for no streak, stats or ratings.
daily-cpus-first = The CPUs are still choosing. Try again in a moment.
daily-par = 🎯 Par: { $merit }
daily-par-how = How the strongest CPU ({ $level }) did in your seat.
daily-par-pending = 🎯 The strongest CPU is still setting par.
daily-par-beaten = 🎉 { $name } **beat par!**
daily-par-met = { $name } **matched par**
daily-par-missed = { $name } fell short of par
daily-you = You
daily-streak = 🔥 { $days } days in a row
daily-streak-open = 🔥 Your streak is at { $days }. Finish any game's deal today to keep it.
daily-players = { $count } finished
daily-button-play = Play
daily-button-play-today = Play today's
daily-button-board = Full board
daily-button-that-day = That day's board
daily-button-earlier = Earlier day
daily-button-later = Later day

## The morning post

morning-heading = ☀️ Yesterday's daily deals
morning-streak =
    🔥 This server's streak: **{ $days } { $days ->
        [one] day
       *[other] days
    }**
morning-play = {"**"}Play** today's, one try each:
settings-param-morning = Post yesterday's daily-deal results here each morning
settings-morning =
    Morning post: { $channel }
    -# Daily-deal results at { $hour }:00, after a day when someone finished one
settings-morning-off = Morning post: **off**
settings-button-morning-off = Stop the morning post
settings-morning-barred = I lack these permissions in { $channel }, so nothing has changed: { $names }
settings-zone-now = ✅ The new time zone is in effect from now.
settings-zone-later = ✅ Leaderboards use the new time zone from now, and **daily deals from { $when }**. A deal that has begun keeps its date and its end, and no date comes twice.

## Post to channel

button-post = Post to channel
post-by = 📣 Posted by **{ $name }**
post-not-allowed = You can't send messages in this channel, so I won't post for you here.
post-just-now = You have just posted that here.
