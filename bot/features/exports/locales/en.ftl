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
export-column-event = Event
export-column-round = Round
