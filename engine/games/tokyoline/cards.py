"""The deck: sixty interchanges, and sets of them as bitmasks."""

from collections.abc import Iterable

LINES = ("JY", "G", "M", "H", "T", "C", "Y", "Z", "N", "F", "A", "I", "S", "E")

# Saved games hold cards by their place in this table, so its order is fixed.
STATIONS: dict[str, dict[str, int]] = {
    "akasaka-mitsuke": {"G": 5, "M": 13},
    "akihabara": {"JY": 3, "H": 16},
    "aoyama-itchome": {"G": 4, "Z": 3, "E": 24},
    "asakusa": {"G": 19, "A": 18},
    "azabu-juban": {"N": 4, "E": 22},
    "daimon": {"A": 9, "E": 20},
    "ebisu": {"JY": 21, "H": 2},
    "ginza": {"G": 9, "M": 16, "H": 9},
    "gotanda": {"JY": 23, "A": 5},
    "hibiya": {"H": 8, "C": 9, "I": 8},
    "higashi-ginza": {"H": 10, "A": 11},
    "higashi-shinjuku": {"F": 12, "E": 2},
    "hongo-sanchome": {"M": 21, "E": 8},
    "ichigaya": {"Y": 14, "N": 9, "S": 4},
    "iidabashi": {"T": 6, "Y": 13, "N": 10, "E": 6},
    "ikebukuro": {"JY": 13, "M": 25, "Y": 9, "F": 9},
    "jimbocho": {"Z": 7, "I": 10, "S": 6},
    "kanda": {"JY": 2, "G": 13},
    "kasuga": {"I": 12, "E": 7},
    "kasumigaseki": {"M": 15, "H": 7, "C": 8},
    "kayabacho": {"H": 13, "T": 11},
    "kita-senju": {"H": 22, "C": 18},
    "kiyosumi-shirakawa": {"Z": 11, "E": 14},
    "kokkai-gijidomae": {"M": 14, "C": 7},
    "komagome": {"JY": 10, "N": 14},
    "korakuen": {"M": 22, "N": 11},
    "kotake-mukaihara": {"Y": 6, "F": 6},
    "kudanshita": {"T": 7, "Z": 6, "S": 5},
    "kuramae": {"A": 17, "E": 11},
    "meguro": {"JY": 22, "N": 1, "I": 1},
    "meiji-jingumae": {"C": 3, "F": 15},
    "mita": {"A": 8, "I": 4},
    "mitsukoshimae": {"G": 12, "Z": 9},
    "monzen-nakacho": {"T": 12, "E": 15},
    "morishita": {"S": 11, "E": 13},
    "nagatacho": {"Y": 16, "Z": 4, "N": 7},
    "nakano-sakaue": {"M": 6, "E": 30},
    "nihombashi": {"G": 11, "T": 10, "A": 13},
    "ningyocho": {"H": 14, "A": 14},
    "nishi-nippori": {"JY": 8, "C": 16},
    "omote-sando": {"G": 2, "C": 4, "Z": 2},
    "oshiage": {"Z": 14, "A": 20},
    "otemachi": {"M": 18, "T": 9, "C": 11, "Z": 8, "I": 9},
    "roppongi": {"H": 4, "E": 23},
    "shibuya": {"JY": 20, "G": 1, "Z": 1, "F": 16},
    "shimbashi": {"JY": 29, "G": 8, "A": 10},
    "shinjuku": {"JY": 17, "M": 8, "S": 1, "E": 27},
    "shinjuku-sanchome": {"M": 9, "F": 13, "S": 2},
    "shirokane-takanawa": {"N": 3, "I": 3},
    "shirokanedai": {"N": 2, "I": 2},
    "sugamo": {"JY": 11, "I": 15},
    "sumiyoshi": {"Z": 12, "S": 13},
    "takadanobaba": {"JY": 15, "T": 3},
    "tameike-sanno": {"G": 6, "N": 6},
    "tokyo": {"JY": 1, "M": 17},
    "tsukishima": {"Y": 21, "E": 16},
    "ueno": {"JY": 5, "G": 16, "H": 18},
    "yotsuya": {"M": 12, "N": 8},
    "yoyogi": {"JY": 18, "E": 26},
    "yurakucho": {"JY": 30, "Y": 18},
}
"""Each station's number on each of its lines."""

DECK = tuple(STATIONS)
HAND_SIZE = 10

Card = int
"""A place in `DECK`."""
Cards = int
"""A set of cards: card n is bit n."""

CARD = {station: card for card, station in enumerate(DECK)}
ALL: Cards = (1 << len(DECK)) - 1
BIT: tuple[Cards, ...] = tuple(1 << card for card in range(len(DECK)))
"""By card: the set of it alone. Looking one up is quicker than shifting."""


def pack(stations: Iterable[str]) -> Cards:
    return sum(1 << CARD[station] for station in stations)


_BY_BYTE = [
    [[first + bit for bit in range(8) if byte >> bit & 1] for byte in range(256)]
    for first in range(0, len(DECK), 8)
]


def each(cards: Cards) -> list[Card]:
    found = []
    for by_byte in _BY_BYTE:
        found += by_byte[cards & 255]
        cards >>= 8
    return found


def unpack(cards: Cards) -> tuple[str, ...]:
    return tuple([DECK[card] for card in each(cards)])


NUMBERS = tuple(STATIONS.values())
ON_LINE = {line: pack(station for station in DECK if line in STATIONS[station]) for line in LINES}
CONNECTED = tuple(
    pack(station for station in DECK if STATIONS[station].keys() & lines.keys())
    for lines in NUMBERS
)
"""By card: the cards that share a line with it."""
POINTS = tuple(len(lines) - 1 for lines in NUMBERS)
"""By card: what it is worth under `points` and `penalty` scoring."""
