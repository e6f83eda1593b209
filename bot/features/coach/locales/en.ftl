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

## Trying a decision again

kind-practice = Practice
leave-practice = **Stop practising?** It counts for nothing, and your review can start it again.
review-button-again = Try it again
review-button-back = Back to the review
