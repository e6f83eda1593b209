"""Making a given move by the buttons of a hand."""


async def make(guest, move):
    """Find the taps that make a move."""
    game = guest.club.table().game
    for _ in range(200):
        hand = guest.hand
        for custom_id in hand.enabled("move"):
            if game.normalise(custom_id.split(":")[3].split("#")[0]) == move:
                return await guest.press(hand, custom_id)
        picks = hand.enabled("pick")
        likely = [pick for pick in picks if any(card in pick for card in move.split()[1:])]
        await guest.press(hand, guest.club.rng.choice(likely * 3 + picks))
    raise AssertionError(f"{move} cannot be reached")
