## Common words

list-separator = {", "}
on = on
off = off
option-value = { $option }: { $value }
seats = { $seats } players
table-number = Table { $id }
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

## Buttons

button-join = Join
button-hand = My hand
button-review = Review
button-tutorial = Tutorial
button-previous = Previous
button-next = Next
button-cancel = Cancel

## Refusals

refused-busy = Sorry, the card room is full right now. Please try again in a few minutes.
refused-not-saved = The bot had trouble saving that. If it hasn't gone through, please try again.
refused-hammering = Easy there! Wait a few seconds before pressing that again.
refused-flooding = That's more than I can keep up with. Please wait a few seconds, then try again.
refused-unknown-button = That button no longer does anything.
refused-needs-server = This needs a server. Try it in one that I have joined.
refused-left-server = That table is in a server that you are no longer in. If you have just rejoined, open it there.
refused-form-late = I was too slow to open that. Please press it again.
refused-not-moderator = That needs the **Manage Server** permission.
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
refused-no-bot = This server has my commands, but I have not joined it, so I cannot keep a table here. Ask someone who manages the server to [add me](<{ $link }>).

## Commands

command-help = The games, and how to play them here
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
help-dm =
    Here you play against CPUs, at your own pace.
    `/hand` brings your games back.
    `/{ $game } daily` is today's deal.
    `/{ $game } stats` and `history` show your games, and the coach.
    `/preferences` sets your language, pings and pace.
    `/privacy` shows what is stored.
help-chat =
    Anyone in this chat can join a table, with nothing to install.
    `/hand` brings your cards and the table back.
    `/leaderboard` shows who is on top in this chat.
    `/{ $game } stats` and `history` show your games here.
    `/{ $game } daily` is today's deal.
    `/preferences` sets your language, pings and pace.
    `/privacy` shows what is stored.
demo-visitor = Guest

## How a game ended

button-details = Details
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
result-forfeit = Forfeit

## What every game's hand and table say

hand-more-in-log = ⋯ more in **Log**

## Privacy

privacy-former-player = Former player

## Post to channel

button-post = Post to channel
post-by = 📣 Posted by **{ $name }**
post-not-allowed = You can't send messages in this channel, so I won't post for you here.
post-just-now = You have just posted that here.

## Past games

history-choose = Open a game
history-former = a former player
history-daily = Daily deal { $day }
history-void-note = 🚫 A moderator voided this game, so it does not count.

## CPUs

level-expert = Expert

## Words drawn into pictures, which have little room, and their alt text

picture-player = Player { $number }
picture-winner =
    { $count ->
        [one] { $game } · Winner
       *[other] { $game } · Joint winners
    }
picture-alt-result = The result of a game of { $game }, with a chart of how it went.
picture-alt-standing = { $place }. { $name }: { $totals }
