level-expert = Expert
refused-cpus-busy = The stronger CPUs are all busy right now. Try again in a minute, or choose Normal.

## Trying a decision again

kind-practice = Practice
leave-practice = **Stop practising?** It counts for nothing, and your review can start it again.
review-button-again = Try it again
review-button-back = Back to the review
