## What every game's hand and table say

hand-your-cards = Your cards:
hand-played-for-you = 🤖 Played for you:
hand-more-in-log = ⋯ more in **Log**
button-hand-short = Hand
about-seal =
    🔒 **The deals are sealed**, so nobody can change them. After the game, its record shows that they match this:
    -# { $hash }
