"""What a button carries. Messages outlive the process, so an id holds all that a press needs."""

SEPARATOR = ":"


def custom_id(action: str, *arguments: object) -> str:
    return SEPARATOR.join((action, *map(str, arguments)))


def split(custom_id: str) -> tuple[str, list[str]]:
    action, *arguments = custom_id.split(SEPARATOR)
    return action, arguments
