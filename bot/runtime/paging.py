"""Long lists, a page at a time."""


def clamp(page: int, entries: int, size: int) -> tuple[int, int]:
    """The nearest page that exists, from 0, and how many there are."""
    pages = max(1, -(-entries // size))
    return max(0, min(page, pages - 1)), pages
