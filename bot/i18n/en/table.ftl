list-separator = {", "}
on = on
off = off
option-value = { $option }: { $value }
seats = { $seats } players
table-number = Table { $id }
kind-tutorial = Tutorial
kind-daily = Daily deal
anonymous = Player { $number }
cpu-level = CPU: { $level }
level-easy = Easy
level-normal = Normal
level-hard = Hard
pace-fast = Fast (30 s a turn)
pace-normal = Normal (90 s a turn)
pace-slow = Slow (24 h a turn)
hints-on = Hints on
language-auto = Same as Discord
language-en = English
language-ja = 日本語
cpu-name-0 = Kitsune
cpu-name-1 = Tanuki
cpu-name-2 = Tengu
cpu-name-3 = Kappa
cpu-name-4 = Neko
cpu-name-5 = Usagi
cpu-name-6 = Tsuru
cpu-name-7 = Kame

## Buttons

button-join = Join
button-leave = Leave
button-start = Start
button-hints-on = Turn hints on
button-hints-off = Turn hints off
button-hand = My hand
button-rules = Rules
button-full-rules = Full rules
button-log = Log
button-hint = Hint
button-back = I'm back
button-sit = Sit in
button-stay = Keep playing
button-quit = Leave the game
button-end = End the game
button-propose-end = Propose ending
button-agree-end = Agree to end
button-play-on = Withdraw proposal
button-rematch = Rematch
button-review = Review
button-tutorial = Tutorial
button-real-game = Play a real game
button-daily-board = Today's board
button-previous = Previous
button-next = Next
button-cancel = Cancel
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
seal = The deals are sealed: { $hash }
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
leave-tutorial = **Leave the tutorial?** You can start it again at any time.
leave-daily = **Give up this daily deal?** There is no second attempt.

## Refusals

refused-not-seated = You're not playing at this table.
refused-no-table = You're not at a table in this server. `/help` shows how to start one.
refused-table-over = That table has closed. `/help` shows how to start another.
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
refused-player-limit = You're already at { $limit } tables in this server. Finish or leave one first: `/hand` finds them.
refused-server-limit = This server already has { $limit } open tables. A moderator can close some with `/tables`.
refused-busy = Sorry, the card room is full right now. Please try again in a few minutes.
refused-unreadable = Sorry, that game's save is damaged, so it has been set aside. It does not count.
refused-not-saved = The bot had trouble saving that. If it hasn't gone through, please try again.
refused-hammering = Easy there! Wait a few seconds before pressing that again.
refused-flooding = That's more than I can keep up with. Please wait a few seconds, then try again.
refused-unknown-button = That button no longer does anything.
refused-needs-server = This needs a server. Try it in one that I have joined.
refused-not-moderator = That needs the **Manage Server** permission.
refused-option = `{ $name }` must be one of: { $allowed }.
refused-channel = In this server, tables open in { $channels }.
apology = Sorry, something went wrong on our side. `/hand` shows where your game stands.
missing-permissions = I can't keep a table in this channel without these permissions: **{ $names }**. Please ask a moderator.
missing-pictures = The table has no picture because I lack the **{ $names }** permission here. The game goes on.
denied-private-thread = I'm not in this private thread, so I can't ping anyone, and the table will stop updating. **Mention { $bot } in a message here** to let me in. Your hand works either way.
denied-channel = Discord is refusing my messages here, though I seem to have the permissions. Please ask a moderator whether I'm timed out or blocked. Your hand still works.
permission-connect = Connect
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-create_public_threads = Create Public Threads
permission-attach_files = Attach Files

## Commands

command-game-start = Open a table. Friends can join, and CPUs fill the empty seats
command-game-tutorial = Learn by playing a short, private, guided game
command-game-rules = Read the rules
command-hand = Bring up your hand
command-help = The games, and how to play them here
command-preferences = Choose your language, your pings, and how solo games are paced
command-tables = List and close this server's tables
param-players = Seats at the table, CPUs included: { $least } to { $most } (default { $usual })
param-cpu = How well the CPU players play (default Normal)
param-pace = Time for a turn, when two or more people play (default 90 seconds)
param-language = The language of the public table (default: the server's, or yours)
param-own-language = The language of your hand and other private messages
param-pings = Whether to mention you when a table is waiting for you
param-card-by-card = When you play alone, show the CPUs' moves one by one instead of together
cpus-together = together
cpus-card-by-card = card by card

rules-summary = Summary
help =
    `/hand` brings your cards back.
    `/lobbies` finds a table with a free seat.
    `/event` runs a game night or a league.
    `/leaderboard` shows who is on top.
    `/{ $game } stats` and `history` show your games.
    `/{ $game } daily` is today's deal for everyone.
    `/preferences` sets your language, pings and pace.
    `/privacy` shows what is stored.
    -# Moderators: `/tables`, `/settings`, `/void` and `/export`.
preferences =
    Language: **{ $language }**
    Pings: **{ $pings }**
    CPU moves when you play alone: **{ $cpus }**
    -# Change them with the options of `/preferences`.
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
demo-visitor = Guest
