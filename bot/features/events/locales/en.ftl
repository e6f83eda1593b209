## Commands

command-event = Game nights and leagues
command-event-create = Organise a game night or a league in this channel
command-event-list = This server's events, open and past
param-event-game = The game to play
param-event-name = What the event is called
param-event-start = When it starts, in the server's time zone: 8pm tomorrow, fri 20:00, 8 Jan noon, in 2 hours
param-event-pace = Time for a turn (default 90 seconds)
param-event-best = How many of each player's best games count (default: all)
param-event-repeat = Open each round by itself, at the start time (default: you press Next round)
param-event-rounds = How many rounds it has, after which it finishes by itself
param-event-final = Whether the top players hold a final after the last round
param-event-role = A role to ping now, and before each scheduled round
param-event-rules = House rules: choose from the list, and keep typing to add more
param-event-description = A few words on the event's message, such as a prize

## Buttons

button-event = Event standings
button-sit-out = Sit out
button-round = Next round
button-final = Final
button-finish = Finish
button-call-off = Call off
button-stop-tables = Stop the games in play
button-check-in = Check in
button-edit = Edit
button-next-season = Next season
button-go-ahead = Go ahead

## The public message

event-nameless = Event { $id }
event-organiser = Organiser: { $who }
event-best =
    { $count ->
        [one] Best game counts
       *[other] Best { $count } games count
    }
event-starts = 🕗 Starts { $when }, { $soon }
event-gathering = It starts when the organiser presses **Next round**.
event-how = Join or sit out between any two rounds. You are pinged when your table opens, and missing a game forfeits it.
event-nobody-in = Nobody has joined yet.
event-in =
    { $count ->
        [one] **1 player is in**
       *[other] **{ $count } players are in**
    }
event-in-next =
    { $count ->
        [one] 1 player is
       *[other] { $count } players are
    } in for the next round.
event-newcomers = Joining: { $who }
event-and-more = { $who } and { $count } more
event-round = Round { $round }
event-final = Final
event-round-playing =
    {""}**{ $round }** · { $count ->
        [one] 1 table is
       *[other] { $count } tables are
    } playing
event-final-playing = **{ $round }** · in play
event-round-over = **{ $round }** · finished
event-many-tables = *My hand* takes you to yours, and *Details* lists them all.
event-uncounted = not counted
event-uncounted-tables =
    🚫 { $count ->
        [one] 1 table is
       *[other] { $count } tables are
    } not counted.
event-sat-out-by-organiser = 💤 Sat out by the organiser or a moderator: { $who }
event-sat-out-undo = If that is you, *Join* brings you back, and *Sit out* agrees to it.
event-standings =
    { $count ->
        [0] Standings
        [one] Standings after 1 game
       *[other] Standings after { $count } games
    }
event-by-final = Placed by the final
event-points-before-final = Points are from before the final.
event-by-points = Placed by points
event-points = **{ $points }** pts
event-games =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
event-more-standings = { $count } more under *Details*
event-wishes = 🙋 Players asking for *{ $step }*: { $count } of the { $quorum } needed
event-finishes = It finishes by itself { $when }.
event-winner =
    { $count ->
        [one] { $who } wins!
       *[other] { $who } share the win!
    }
event-no-winner = It finished without a winner.
event-called-off = This event was called off.
event-picture-caption = { $game } · { $count } players
event-thread = Round { $round }: { $name }
event-thread-final = Final: { $name }
event-ping-start = **{ $name }** is starting! If you can't make it, press *Sit out*.
event-ping-round = **{ $name }** · { $round } is starting. *My hand* takes you to your cards.
closed-organiser = The event's organiser or a moderator stopped this game. It does not count.
hand-no-show = 💤 Your time ran out, so a CPU is playing for you.

## The schedule and the terms

event-repeat-never = No repeat
event-repeat-daily = Daily
event-repeat-weekly = Weekly
event-repeat-fortnightly = Every two weeks
event-rounds =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
event-rounds-and-final = { event-rounds } and a final
event-house-rules = House rules:
event-opening = Opening
event-next-date = 🕗 **{ $round }** opens { $when }, { $soon }
event-check-in-later = Check-in opens an hour before, with a ping. Only those who check in are seated.
event-checked-in = **Checked in: { $count } of { $all }**
event-final-opens = The final opens by itself { $when }.
event-ping-created = **{ $name }** is open for joining.
event-ping-check-in = **{ $name }** · { $round } opens { $soon }. Press *Check in* to get a seat.
event-ping-check-in-final = **{ $name }** · The final opens { $soon }. Press *Check in*: the top { $seats } of those who do will play it.
event-ping-soon = **{ $name }** · { $round } opens { $soon }, for everyone who is in. *Join* or *Sit out* before then.
event-ping-too-few = **{ $name }** has too few players this time, so this date is skipped.
event-ping-too-late = **{ $name }** could not open on time, so that date is skipped.
event-ping-changed = **{ $name }** has been changed.
event-changed = ✏️ { $term }: { $value }
event-term-name = Name
event-term-description = Description
event-term-starts-at = Next start
event-term-repeat-days = Repeat
event-term-rounds = Rounds
event-term-has-final = Final
event-term-best = Games that count
event-term-rules = House rules
event-term-rewritten = rewritten
event-term-none = none
event-term-open = not set
event-term-held = after the last round
event-term-all = all
event-edit = What would you like to change? Everyone who is in will be told.
event-edit-wording = Name and description
event-edit-schedule = Dates and rounds
event-edit-start = In { $zone }, like “fri 20:00”. Later dates follow from it.
event-ask-next-season = **Start { $name } in this channel?** It has the same terms, which you can edit. Everyone joins afresh.
event-next-season-start = Its first round is on { $when }.
event-titles =
    { $count ->
        [one] 1 title
       *[other] { $count } titles
    }
event-more-titles = { $count } more under `/event list`
event-created-scheduled = From here it runs by itself: it calls people an hour before each round, and opens the tables on time. To play yourself, press **Join** too. **Edit** is under **Details**.
event-joined-dated = You're in. You'll get a table when the next round opens: { $when }.
event-joined-check-in-later = You're in. To get a seat, press **Check in** in the hour before { $when }.
event-joined-checked-in = You're checked in for { $when }.
event-pings-off = Your pings are off, so watch this channel, or turn them on with `/preferences`.
event-ask-called = **Open this round now,** and not { $when }? { $seated } players would be seated.
event-ask-extra = **Open a round now?** { $seated } players would be seated. It counts as one of the rounds, and the date of { $when } stands.
event-refused-too-few-checked-in = A round needs at least { $least } people who have checked in, and are not still playing. Pressing **Join** checks in too.
event-refused-repeat-needs-start = An event that repeats needs a start, such as `fri 20:00`.
event-refused-final-needs-rounds = Give the number of rounds too, so that I know when the final is due.
event-refused-description = A description can have up to { $limit } characters.
event-refused-rules = I couldn't read those house rules, or one is given twice. Choose from the list that appears, or type any of these: { $rules }
event-refused-rules-fixed = The house rules cannot be changed once the first round has opened.
event-refused-terms-fixed = This event has reached its final, so only its name and description can be changed.
event-refused-best-as-player = Counting that many games would move you up the standings, so only a moderator can make this change.
event-refused-rounds-played = The number of rounds must now be at least { $least }. To end the event here, press **Final** or **Finish**.
event-refused-number = “{ $term }” takes a number from 1 to { $most }, or nothing.
event-refused-everyone = An event cannot ping everyone. Choose a role for those who want to play.
event-refused-role = You cannot ping that role here, so your event cannot either. A moderator can let anyone mention it, in the role's settings.
event-refused-role-for-bot = I cannot ping that role. In the role's settings, allow anyone to mention it, or give me the permission to mention all roles.

## Details

event-tab-standings = Standings
event-tab-tables = Tables
event-tab-scoring = Scoring
event-own = You are **{ $place }**. Your games: { $games } = **{ $total }**
event-own-ties = Tie-break: { $overall } in all your games, { $average } a game
event-own-opposition = Tie-break: your opponents average { $average }
event-overall = { $points } in all
event-rounded = Points are added before they are rounded: 67 and 67 make 133, as each is 66⅔.
event-own-sat-out = 💤 The organiser or a moderator sat you out. **Join** brings you back.
event-resting = 💤 is sitting out.
event-total-all = All your games are added up.
event-total-best =
    { $count ->
        [one] Only your best game counts.
       *[other] Your best { $count } games are added up.
    }
event-total-exact = {" "}Points are added before they are rounded, so 66⅔ and 66⅔ show as 67 and 67, and make 133.
event-worth-ranked = **A game scores 0 to 100:** the share of the other seats that you finish ahead of, with ties counting half. From first to last:
event-worth-safe = **A game scores 100 if you are safe,** at a table of any size. { $loser } scores 0.
event-worth-safe-by-size = **A game scores the share of the other seats that you finish ahead of,** with ties counting half. { $loser } scores 0. Being safe scores:
event-worth-at = - { $seats } seats: { $points }
event-forfeit-as-played = It gives the others nothing: they score against that seat as its CPU finished.
event-forfeit-last = The others count that seat as last.
event-ties-own =
    { $best ->
        [0] more points a game
       *[other] more points in all your games, counted or not; then more points a game
    }; then fewer forfeits. Equal records share their place.
event-ties-opposition = whose opponents averaged more points a game, leaving out games that you forfeited. If that is level too, the place is shared.
event-cut-lot = Its last seats go by lot among equals.
event-cut-joined = Among equals, its last seats go to those who joined first.
event-scoring =
    { $game }
    {""}
    {""}**A forfeit scores 0:** leaving, or letting a CPU make over a third of your decisions. { $others } If you never moved, you also sit out until you press *Join*.
    {""}
    {""}**Total:** { $total }
    {""}
    {""}**Tie-break:** { $ties }
    {""}
    {""}**A final**, if there is one, seats the top { $seats } who are in, and decides the top places. The standings break its ties. { $cut }
event-sit-others-out = Organiser: sit people out
event-list = Events
event-list-empty = No events yet. `/event create` starts a game night or a league.
event-list-choose = Look at an event
event-list-ended = ended { $day }

## Answers and questions

event-created = **{ $name }** is open for joining.
event-created-start = It starts at **{ $local }** in { $zone }. On your own clock that is { $when }.
event-created-utc = A moderator can set the server's time zone with `/settings`.
event-created-next = Press **Next round** on its message whenever everyone is ready. To play yourself, press **Join** too.
event-joined = You're in. You'll be pinged when your table opens.
event-joined-early = You're in. You'll be pinged at the start: { $when }.
event-joined-late = You're in for the next round. You'll be pinged when your table opens.
event-joined-unpinged = You're in. Your pings are off, so watch this channel for your table, or turn them on with `/preferences`.
event-not-in = You're not in. **Join** puts you on the list.
event-sat-out = You're sitting out, and keep your points. **Join** brings you back.
event-sat-out-playing = You'll sit out from the next round. Your present game goes on.
event-ask-early = **Start round 1 now?** It was announced for { $when }.
event-ask-overlap =
    {""}**Start the next round now?** { $count ->
        [one] 1 table is
       *[other] { $count } tables are
    } still playing. Those games go on, and count. All { $seated } who are in get a new table.
event-ask-without =
    {""}**Start the next round now?** { $count ->
        [one] 1 table is
       *[other] { $count } tables are
    } still playing. Those players will miss this round, and the other { $seated } will be seated.
event-ask-final =
    {""}**Hold the final?** No round can follow it.
    Finalists: { $who }
event-ask-finish =
    {""}**Finish the event?** This cannot be undone.
    First place: { $who }
event-ask-finish-unplayed = **Finish the event?** It has no winner, and this cannot be undone.
event-ask-call-off = **Call off the event?** This cannot be undone.
event-ask-stop =
    {""}**Stop the games in play?** { $count ->
        [one] 1 table
       *[other] { $count } tables
    } will close, and count for nobody.
event-done-round = The tables are opening.
event-done-final = The final is opening.
event-done-finish = The event is over.
event-done-stop = The games are stopped.
event-wished = Noted. It happens once { $quorum } players have pressed it, or the organiser does.

## Refusals

event-refused-over = That event is over. `/event list` shows the others.
event-refused-name = Give the event a name of up to { $limit } characters, with something to read in it.
event-refused-namesake = An open event has that name already. `/event list` shows it.
event-refused-server-limit = This server already has { $limit } open events. An organiser or a moderator can finish one from `/event list`.
event-refused-organiser-limit = You already organise { $limit } open events here. Finish one first: `/event list` finds them.
event-refused-full = Sorry, this event is full: it takes { $limit } people.
event-refused-no-more-rounds = This event has reached its final, so there are no more rounds.
event-refused-too-late-to-join = This event's last round has already opened, so it is too late to join.
event-refused-outdated = Round { $round } has already opened.
event-refused-opening = This round's tables are still opening.
event-refused-in-play =
    { $count ->
        [one] 1 table is
       *[other] { $count } tables are
    } still playing. Wait, or have the games stopped under *Details* by a moderator, or by an organiser who is not playing.
event-refused-stop-as-player = An organiser who plays in the event cannot stop its games. A moderator can.
event-refused-seat-kept = Someone who would be in the final was sat out by the organiser or a moderator. The final waits until they press **Join** or **Sit out**, or until { $when }.
event-refused-round-limit = This event has had its { $limit } rounds. Hold a final, or finish it.
event-refused-too-few-round = A round needs at least { $least } people who are in, and not still playing.
event-refused-too-few-final = A final needs at least { $least } people who have played, and are still in.
event-refused-no-room = This round needs { $count } tables, and a server can have only { $limit } open at once. A moderator can close some with `/tables`.
event-refused-not-organiser = That button is for the organiser, or a moderator.
event-refused-organiser-first = That button is for the organiser, or a moderator. If none has pressed it by { $when }, half of the players can, by each pressing it.
event-refused-no-game = You have no game in play in this event. Press **Join** to be in the next round.
event-refused-no-game-yet = You have no game in play. You're in for the next round.
event-refused-spectator = You have no game in play in this event.
