command-game-history = Recent games: replay one, review it or download its record
history-param-player = Whose games to show (default: yours)

## Past games

history-heading = { $name }'s games
history-none = No finished games yet. `/{ $game } start` opens a table.
history-choose = Open a game
history-former = a former player
history-daily = Daily deal { $day }
history-uncounted = not in stats
history-by-cards = How the cards fell
history-stand-in = { $name } played in { $owner }'s seat.
history-void = Void
history-void-note = 🚫 A moderator voided this game, so it does not count.
history-gone = That game is no longer stored.
history-unfinished = This game was not finished, so it has no replay, review or record.
history-sealed = 🔒 Others may still play this deal. Its replay, review and record open { $when }.
history-record =
    Every deal and move, and the seed behind the 🔒 on the table.
    -# To check it: `yozure verify { $file }`
history-button-replay = Replay
history-button-record = Download
history-button-list = All games
history-button-game = This game's result

## The replay

history-next = ▶️ Next, { $name }: **{ $move }**
history-over = 🏁 The end of the game.
history-jump = Jump to…
history-stop-deal = Deal { $number }
yozure-history-stop = Round { $number }
history-stop-move =
    { $number ->
        [0] The start
       *[other] After move { $number }
    }
history-stop-end = The end

## The review

review-heading =
    { $rank ->
        [1] Your costliest decision
        [2] Your second costliest
       *[other] Your third costliest
    }
review-verdict =
    You chose: **{ $made }**
    💡 Better: **{ $better }**
    { $cost }
    -# Judged only on what you could know.
review-cost-win =
    Your chance to win fell by about **{ $points }** percentage { $points ->
        [one] point
       *[other] points
    }.
review-cost-safe =
    Your chance to stay safe fell by about **{ $points }** percentage { $points ->
        [one] point
       *[other] points
    }.
review-none =
    { $count ->
        [0] You made no decisions in this game, so there is nothing to review.
        [one] 👏 **No clear mistakes.** The coach found nothing clearly better than your one decision.
       *[other] 👏 **No clear mistakes.** The coach found nothing clearly better in your { $count } decisions.
    }
review-waiting = 🔍 The coach is going through your decisions. Your review will appear here shortly.
review-failed = Sorry, the coach couldn't finish. Please press **Review** again.
review-busy = The coach has a queue right now. Please try again in a minute.
review-one-at-a-time = The coach is still working on your last review. One at a time, please.
review-stranger = A review looks at your own decisions, and you didn't play in this game. `/{ $game } history` can replay anyone's.
review-button-replay = See all hands
