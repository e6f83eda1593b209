"""What a button carries. Messages outlive the process, so a route holds all that a press needs."""

SEPARATOR = ":"


def route(action: str, *arguments: object) -> str:
    return SEPARATOR.join((action, *map(str, arguments)))


def split(route: str) -> tuple[str, list[str]]:
    action, *arguments = route.split(SEPARATOR)
    return action, arguments
