start-reading =
    { $weekday ->
        [0] Mon
        [1] Tue
        [2] Wed
        [3] Thu
        [4] Fri
        [5] Sat
       *[6] Sun
    } { $day } { $clock } { $zone }
start-unclear = That time can be read in more than one way. Type the one that you mean: { $readings }
start-unreadable = I couldn't read that time. Try `8pm`, `fri 20:00`, `8 Jan 20:00` or `in 2 hours`.
start-no-clock = Add the time of day, such as `20:00` or `8pm`.
start-repeats = Give just the first date, such as `fri 20:00`. The `repeat` option brings it round again.
start-wrong-weekday = { $day } is not on that day of the week. Which did you mean?
start-no-such-day = The calendar has no such day.
start-past = That time has passed: in the server's time zone it is now { $now }.
start-far = I read that as { $day }, and an event must start within { $days } days.
start-skipped = The clocks go forward just then, and skip that time. Please choose another.
