"""The daily deal, with its par, boards and morning post."""
