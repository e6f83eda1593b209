level-expert = Expert
refused-expert-rules = Expert has learnt only the usual rules of play and scoring. Choose Hard, or leave those options out.
refused-cpus-busy = The stronger CPUs are all busy right now. Try again in a minute, or choose Normal.

## Trying a decision again

kind-practice = Practice
leave-practice = **Stop practising?** It counts for nothing, and your review can start it again.
review-button-again = Try it again
review-button-back = Back to the review
