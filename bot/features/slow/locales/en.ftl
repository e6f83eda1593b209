## The inbox

inbox-turn = Your turn: { $count }
inbox-seat = A CPU has your seat: { $count }
inbox-waiting = Waiting for others: { $count }
inbox-nothing-due = ✅ No game is waiting for your move.
inbox-with = with { $who }
inbox-with-cpus = with CPUs
inbox-closes = Closes { $when }
inbox-left = You left
inbox-their-turn = { $who } to play, time runs out { $when }
inbox-elsewhere = Follow the link to play this one.

## Away

button-away = Away
away-about =
    Stops your clocks in slow games, in every server, and shows the others until when. You can still move, and once back you have a whole turn.
    ⚠️ **Clocks at events keep running.**
away-ask = For how long? You have **{ $count }** of your { $of } days.
away-none-left = You have no days left. The next comes back { $when }.
away-refill = One used day comes back every { $days } days.
away-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
away-now = 🌴 **You are away until { $when }.** Your slow clocks are stopped, except at events.
away-early = If you come back early, you get the unused whole days back.
away-too-long = That is more than your allowance. Days left: { $count }.
