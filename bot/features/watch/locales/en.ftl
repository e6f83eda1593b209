button-past-hands = Past hands, face up
button-show-hands = Show me the hands
watch-heading = 👀 You are watching
watch-gives-up-seat = **See everyone's earlier hands in this game?** The players cannot, so afterwards you will not be able to sit in at this game.
watch-names-now = Seats go by the names of those who hold them now.
watch-refused-no-deal = No hands can be shown until the cards are dealt again. Once the game is finished, **Details** has a replay with every hand.
watch-refused-ended = This game is over. If it was played to its end, **Details** has a replay with every hand.
