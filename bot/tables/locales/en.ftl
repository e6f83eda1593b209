## Common words

kind-tutorial = Tutorial
kind-solo = Solo game { $id }
cpu-name-0 = Kitsune
cpu-name-1 = Tanuki
cpu-name-2 = Tengu
cpu-name-3 = Kappa
cpu-name-4 = Neko
cpu-name-5 = Usagi
cpu-name-6 = Tsuru
cpu-name-7 = Kame

## Buttons

button-leave = Leave
button-start = Start
button-hints-on = Turn hints on
button-hints-off = Turn hints off
button-rules = Rules
button-full-rules = Full rules
button-log = Log
button-hint = Hint
button-back = I'm back
button-watch = Watch
button-sit = Sit in
button-stay = Keep playing
button-quit = Leave the game
button-end = End the game
button-propose-end = Propose ending
button-agree-end = Agree to end
button-play-on = Withdraw proposal
button-rematch = Rematch
button-play-again = Play again
button-real-game = Play a real game
button-daily-board = Today's board
button-close = Close it

## The public table

lobby-host = { $name } (host)
lobby-empty =
    { $count ->
        [one] 1 free seat: join, or a CPU takes it
       *[other] { $count } free seats: join, or CPUs take them
    }
lobby-host-starts = The host presses Start.
lobby-anyone-starts = The host went quiet, so any player may start.
lobby-remove = Host: remove a player
waiting-for = ▶️ To play: **{ $who }**
paused = ⏸️ Paused: nobody is here. It closes { $when }.
wants-end =
    🏳️ { $who } { $count ->
        [one] proposes
       *[other] propose
    } ending the game.
ping = { $who }, it's your turn.
closed-deserted = Everyone left, so this table is closed.
closed-expired = This table closed because its time ran out.
closed-agreed = The game was ended early.
closed-moderator = A moderator closed this table. It does not count.
closed-unreachable = This table closed because its channel is out of reach. It does not count.
closed-broken = Sorry, a fault on our side closed this table. It does not count.

## The hand

hand-hosting = You're the host. Press **Start** when everyone is in. Your cards will appear here.
hand-waiting = You're in. Your cards will appear here when the host starts.
hand-left = You have left this table.
hand-removed = The host removed you from this table.
hand-away = 💤 Your time ran out twice, so a CPU is playing for you.
hand-timed-out = Your time ran out, and a CPU made your last move.
hand-deadline = Time runs out { $when }
hand-which = Which table?
hint =
    💡 **{ $move }**
    { $reason }
hint-busy = 💡 The coach is busy. Try again in a moment.
leave-settled = **Leave this table?** Your result is settled, so it costs you nothing.
leave-solo = **Give up this game?** If you only want a break, come back any time: it waits for you.
leave-tutorial = **Leave the tutorial?** You can start it again at any time.

## Refusals

refused-onlooker = You have seen hands that the players cannot, so you cannot sit in at this game.
refused-has-played = You have played in this game, so its hands stay hidden from you until it is over.
refused-not-seated = You're not playing at this table.
refused-no-table = You're not at a table here.
refused-table-over = That table has closed.
refused-started = That game has already started. If it takes substitutes, its table has a button for that.
refused-not-started = That game hasn't started yet.
refused-full = Sorry, every seat is taken.
refused-removed = The host removed you from this table.
refused-seat-taken = Someone has taken your seat, and you can't take another after seeing that hand.
refused-resting = The only player there is taking a break. You can sit down once they play on.
refused-not-host = Only the host can do that.
refused-not-in-lobby = That player is no longer in the lobby.
refused-not-your-turn = It's not your turn yet.
refused-outdated = That hand was out of date. This is the current one.
refused-away = Press **I'm back** first.
refused-no-hints = Hints are off at this table.
refused-player-limit = You're already at { $limit } tables here. Finish or leave one first: `/hand` finds them.
refused-server-limit = This server already has { $limit } open tables. A moderator can close some with `/tables`.
refused-unreadable = Sorry, that game's save is damaged, so it has been set aside. It does not count.
refused-not-installed = That game is no longer installed on this bot. Its results are kept.
refused-option = `{ $name }` must be one of: { $allowed }.
refused-channel = In this server, tables open in { $channels }.

## Commands

command-game-start = Open a table. Friends can join, and CPUs fill the empty seats
command-game-tutorial = Learn by playing a short, private, guided game
command-game-rules = Read the rules
command-hand = Bring up your hand
command-tables = List and close this server's tables
param-players = Seats at the table, CPUs included: { $least } to { $most } (default { $usual })
param-cpu = How well the CPU players play (default Normal)
param-hints = Offer a Hint button. The game is then not rated
param-pace = Time for a turn, when two or more people play (default 90 seconds)
param-language = The language of the public table (default: the server's, or yours)
rules-summary = Summary
phase-lobby = In the lobby
phase-playing = Playing
phase-finished = Finished
phase-closed = Closed
tables-heading = Open tables: { $count }
tables-none = No tables are open.
tables-choose = Close a table
tables-confirm = Close this table? Its game will not count.
tables-confirm-daily = Close this daily deal? It will not count, and **its player gets no second attempt at it**.
tables-closed = Table { $id } is closed.

## Choosing your company

button-invite-only = Invited only
button-open-lobby = Open to anyone
button-substitutes-off = No substitutes
button-substitutes-on = Allow substitutes
button-decline = Not this time
lobby-invite = Invite people
lobby-invited = Invited: { $who }
lobby-held =
    { $count ->
        [one] A seat is held for { $who }. The hold ends { $when }.
       *[other] Seats are held for { $who }. The hold ends { $when }.
    }
lobby-empty-invited =
    { $count ->
        [one] 1 free seat, by invitation
       *[other] { $count } free seats, by invitation
    }
lobby-open = Anyone may join.
lobby-invite-only = Only those invited may join.
lobby-substitutes-on = A latecomer may take a CPU's seat, and then turns are timed.
lobby-substitutes-invited = One of them may take a CPU's seat later, and then turns are timed.
lobby-substitutes-off = Nobody new can sit down once it starts.
lobbies-heading = Tables with a seat for you: { $count }
lobbies-seats = { $taken } of { $seats } seats taken
lobbies-none = No table has a seat for you right now.
ping-invited =
    { $who }
    { $host } invites you to their table.
ping-rematch =
    { $who }
    { $host } wants a rematch.
declined = Thanks for answering. The table won't wait for you.
invited-in-vain = I didn't invite { $who }: only people who can see <#{ $channel }> can play there.
refused-invite-only = That table is for those whom its host has invited.
refused-seats-held = The free seats are held for the last game's players. Try again when the hold ends.
refused-start-held = Seats are still held for the last game's players. You can start once they answer, or when the hold ends.
refused-no-substitutes = That table takes no substitutes.
refused-not-your-rematch = Only that game's players can call a rematch. `/lobbies` lists tables that you can join.
refused-invitation-limit = A table can invite { $limit } people at most.
command-lobbies = List the tables that have a seat for you, or ask to be called when one opens

## Coming and going

news-left = 🚪 { $who } left the game.
news-replaced = 🚪 { $who } left the game, and { $cpu } took over.
news-away =
    { $who } { $count ->
        [one] is
       *[other] are
    } away: a CPU plays for them.
news-here =
    👋 { $who } { $count ->
        [one] is
       *[other] are
    } back.
news-sat = 👋 { $who } took over from a CPU.
hand-cpu-plays = A CPU is playing your seat.
hand-seat-taken = You have left, and a substitute has your seat.
hand-missed = 🤖 A CPU made { $missed } of your { $of } decisions. You forfeit unless you make { $more } more yourself before the end.
hand-past-saving = 🏳️ A CPU made over a third of your decisions, and it is too late to make that up. **If the game is played out, you count as last.**
hand-ending-forfeits = Ending it counts as last place for you.
hand-idle = If left idle, it closes { $when }.
hand-idle-forfeit = Move due { $when }, or you forfeit.
hand-closing = It closes { $when }.
hand-closing-forfeit = Finish, or forfeit { $when }.
ping-reminder = { $who }, your game closes { $when }, and then counts as last place. One move keeps it open.
hand-replaced = Your hand has moved to another message.
hand-lapsed = 💤 **This message has stopped updating.** Its buttons still work, and wake it.
hand-lapsed-lobby = 💤 **This message has stopped updating.** The game may have started since, or the lobby closed.
button-hand-here = Show it here
closed-replaced = You started another, so this one has closed.
span-minutes = { $count } minutes
span-days = { $count } days
leave-ask = **Leave this game?**
leave-your-turn = ▶️ **It's your turn**
leave-goes-on = A CPU plays for you until you come back.
leave-goes-on-open = A CPU plays for you until you come back, and a substitute may take your seat.
leave-finishes = The CPUs will finish the game at once.
leave-pauses = It waits { $span } for you, then closes.
leave-pauses-open = It waits { $span }, then closes. If someone else sits down first, it goes on without you.
leave-cost = **You count as last** if you stay away, or if a CPU makes over a third of your decisions.
leave-past-saving = **You count as last** if you stay away. If the game is played out, coming back no longer helps: a CPU made too many of your decisions.
leave-forfeit = **You will count as last.**
leave-unmoved = You haven't moved yet, so closing costs you nothing.
leave-unmoved-open = You haven't moved yet, so closing costs you nothing. If it goes on, staying away or missing over a third of your decisions counts as last.
leave-substitute = As a substitute, you lose nothing.
leave-end-free = *End the game* closes it now, at no cost to you.
leave-end-forfeit = *End the game* closes it now, and you count as last.
leave-propose-end-free = *Propose ending* closes it if everyone here agrees, at no cost to you.
leave-propose-end-forfeit = *Propose ending* closes it if everyone here agrees, but you still count as last.

## How a game ended

result-heading = Final ranking
result-cards =
    { $score }{"\u00A0"}{ $score ->
        [one] card
       *[other] cards
    }
result-safe = Safe
result-substitute = Substitute

## Why

result-note-forfeit = 🏳️ { $names }: last for leaving or missing too many turns.
result-note-gave-up = 🏳️ { $names }: last for not finishing.
result-note-substitute = 🔁 { $names }: joined late, so not in their stats or rating.
result-note-daily = A daily deal counts on that day's board, not in stats or ratings.
result-note-daily-own = A daily deal counts for your streak, not in stats or ratings.
result-note-uncounted = It does not count in stats or ratings.
result-note-practice = This was practice: it counts for nothing, and the result of the real game stands.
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
result-you-forfeit = You left or missed too many turns, so **you come last** whatever the cards said.
result-you-unplaced = The game is over. You stood in for part of it, so you have no place of your own.
result-you-substitute = 🔁 A substitute's game is not in their stats or rating.

## What every game's hand and table say

button-hand-short = Hand
about-seal =
    🔒 **The deals are sealed**, so nobody can change them. After the game, its record shows that they match this:
    -# { $hash }

## CPUs

refused-cpus-busy = The stronger CPUs are all busy right now. Try again in a minute, or choose Normal.
refused-expert-rules = Expert has learnt only the usual rules of play and scoring. Leave out { $options }, or choose Hard.

## Slow games

ping-turn-reminder = { $who }, your turn runs out { $when }. Then a CPU moves for you.
ping-seat-lost = { $who }, your time ran out, so a CPU is playing your seat until you come back.
ping-ended = { $who }, your game has ended.
table-way = The table is in { $channel }
away-until = 🌴 { $who } is away until { $when }, with their clock stopped.
hand-way = To play again or look back, go to { $channel }
button-next-game = Next game
button-inbox = My games

## Gathering a table

button-play = Play
button-call-me = Call me when a table opens
button-open-again = Open again
button-terms = Settings
button-house-rules =
    { $page ->
        [1] House rules
       *[other] House rules { $page }
    }
button-when-full = Start when full
button-start-myself = I'll press Start
button-tonight = Anyone tonight?
play-which = {"**"}Play** a game. CPUs take any empty seats.
terms-seats = Seats, CPUs included
terms-pace = Pace, for two or more people
terms-cpu = CPU level
terms-usual = Default for this many seats
lobby-changed = The host changed: **{ $terms }**
lobby-length = Takes about { $span }.
lobby-length-filling =
    Takes about { $span } { $people ->
        [one] alone
       *[other] with { $people } people
    }, or { $full } with { $seats } people.
lobby-starts-when-full = It starts by itself once every seat is taken.
lobby-tonight = {"**"}Anyone tonight?** Those who join are pinged once { $count } are in. If nobody else comes, it closes { $when }.
lobby-wait-for = Ping us once { $count } are in
lobby-wait-no-more = Cancel “Anyone tonight?”
lobbies-playing = Under way
hand-hosting-when-full = You're the host. The game starts by itself once every seat is taken, or when you press **Start**.
hand-waiting-when-full = You're in. Your cards will appear here once every seat is taken, or the host starts.
ping-joined = { $newcomer } has joined your table: { $taken } of { $seats } seats are taken.
ping-enough = Enough players are in: { $taken } of { $seats } seats are taken. Time to play!
ping-begun = Your game has begun. Pace: { $pace }
refused-fewer-seats = { $taken } seats are already taken or held, so the table cannot be smaller.
refused-enough = The table has changed since then. Press 🔄, and choose again.
refused-old-form = That form is out of date. Please open it again.

## Outside servers

dormant = 💤 This message has stopped updating. Press a button to bring the table back.
dormant-why = Here, Discord lets me update a message for only 15 minutes after a press.
dormant-elsewhere = That table is live in another message in this chat.
dormant-closed = This table has closed.
dormant-finished = This game is over.
button-show-table = Show the table
solo-unseen = Others can't see my messages to you in this channel, so this is a solo game. A table for friends needs the **Use External Apps** permission.
button-privacy = My data
refused-unseen = Others can't see my messages to you in this channel. Ask another player to press that, and join their table.
refused-chat-limit = This chat already has { $limit } open tables. Finish or leave one first.
refused-outside-limit = You're already at { $limit } tables in DMs and chats. Finish or leave one first: `/hand` in my DM finds them all.
refused-slow-needs-dms = In this chat I can't ping anyone hours later, so a slow game needs pings by DM. Turn them on, then try again.
button-dms = Turn on DM pings
