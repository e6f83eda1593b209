## Commands

command-game-daily = Today's deal: the same cards and CPUs for everyone, and one attempt each
param-daily-board = Only look at today's and earlier results. It does not use your attempt
daily-aim = 🎯 One attempt. The highest score tops today's board.
daily-aim-own = 🎯 One attempt. Score as much as you can, and try to beat par.

## The board

daily-line = { $rank }. { $name } · { $merit }
daily-own = { $name }: **{ $merit }**
daily-own-none = You have not finished this deal.
daily-legend = 🏆 came first against the CPUs.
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
daily-button-share = Share
daily-button-next = Next daily
daily-all-spent = You've played all of today's deals. The next opens { $when }.
daily-button-par = Par and streak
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

## At a table

kind-daily = Daily deal
leave-daily = **Give up this daily deal?** There is no second attempt.
