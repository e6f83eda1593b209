## Settings

command-settings = Show or change this server's language, time zone and channels
settings-param-language = The language of new public tables
settings-param-time-zone = When days and months begin: a zone or its city, such as Asia/Tokyo or London
settings-param-channel = Allow tables here. Once any channel is listed, tables open only in those listed
settings-heading = Server settings
settings-language-host = Same as the host
settings-language = Table language: **{ $language }**
settings-time-zone =
    Time zone: **{ $zone }** ({ $time } now)
    -# Days and months begin by it
settings-anywhere = Tables open in: **any channel**
settings-channels =
    Tables open in: { $channels }
    -# And in their threads
settings-remove = Remove a channel
settings-button-anywhere = Allow any channel
settings-how = Change them with the options of `/settings`.
settings-unknown-zone = “{ $typed }” is not a time zone that I know, so nothing has changed. Type a large city and pick from the list. For example: { $examples }
settings-vague-zone = “{ $typed }” does not say whether the clocks change in summer, so nothing has changed. Choose a city that keeps your time: { $examples }
settings-too-many-channels = At most { $limit } channels can be listed. Remove one first, or allow any channel.

## Exports

command-export = Download this server's results for a spreadsheet (CSV)
export-ready =
    {"**"}This server's results**, newest first
    -# One row for each person in each game.
export-part = File { $number } of { $parts }. Unzip it to open it.
export-nothing = No game has been finished here yet, so there is nothing to export.
export-under-way = Your last export is still on its way.
export-failed = Sorry, the file could not be made. Please try again later.
export-yes = yes
export-column-table = Table
export-column-finished = Finished ({ $zone })
export-column-game = Game
export-column-player = Player
export-column-user = Discord ID
export-column-place = Place
export-column-score = Score
export-column-seats = Seats
export-column-humans = People
export-column-cpu = CPU level
export-column-daily = Daily deal
export-column-void = Void
export-column-forfeit = Forfeit
export-column-substitute = Substitute
export-column-hinted = Hints
export-column-abandoned = Unfinished

## Privacy

command-privacy = See what is stored about you, download it or erase it
privacy-former-player = Former player
privacy =
    ### What I store about you
    - Your Discord ID, and your name in each server where you play
    - Your games: cards, moves, results, ratings and times
    - The events that you join or organise
    - Your `/preferences`

    People in a server can see the games played there, and its moderators can export the results. I don't read or keep your chat.
    -# A server's data is erased { $days } days after it removes me.
privacy-policy = Read the full [privacy policy](<{ $link }>).
privacy-report = To report a problem, [message my host](<{ $link }>): `{ $username }`
privacy-button-download = Download
privacy-button-erase = Erase…
privacy-button-confirm = Erase for good
privacy-download =
    {"**"}Your data**, from every server
    -# Games still in play are left out, and so are a daily deal's cards until its day is over.
privacy-confirm =
    ### Erase your data in every server?
    - Your name, ID, ratings and preferences go, and you lose your history.
    - You leave every table. A CPU takes your seat.
    - Past games stay for the others, with you as “{ privacy-former-player }”.
    - Messages already in Discord stay, and a daily deal that you tried stays used.

    {"**"}This can't be undone.**
privacy-erased =
    Your data is erased. If you play again, you start afresh.
    -# The host's backups keep a copy until they are deleted.
privacy-erased-soon = In some of your other servers, this will take a few more minutes.
privacy-interrupted = Sorry, erasing stopped part-way. Please erase again to finish it.
