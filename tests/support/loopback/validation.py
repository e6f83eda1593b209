"""What Discord refuses in a message."""

from tests.support.loopback import world
from tests.support.loopback.errors import require
from tests.support.loopback.world import Attachment, snowflake, walk

_IN_CONTAINER = {world.ROW, world.SECTION, world.TEXT, world.GALLERY, world.FILE, world.SEPARATOR}


def attachments_after(existing, listed, uploads):
    """The files that stay. `uploads` maps an index to a name and a size."""
    new = {str(index): Attachment(snowflake(), *upload) for index, upload in uploads.items()}
    known = {str(file.id): file for file in existing} | new
    ids = list(known) if listed is None else [str(entry["id"]) for entry in listed]
    require(set(ids) <= set(known), "attachments lists a file that does not exist")
    require(set(new) <= set(ids), "an uploaded file is missing from attachments")
    require(len(ids) <= 10, "more than 10 attachments")
    return tuple(known[each] for each in ids)


def check_message(message):
    parts = list(walk(message.components))
    if message.flags & world.COMPONENTS_V2:
        require(not message.content, "content in a Components V2 message")
        require(parts, "an empty message")
        _check_children(message.components, _IN_CONTAINER | {world.CONTAINER}, "a message")
    else:
        require(message.content or parts or message.attachments, "an empty message")
        _check_length(message.content, 0, 2000, "content")
        rows = [part["type"] == world.ROW for part in message.components]
        require(all(rows) and len(rows) <= 5, "a layout without the Components V2 flag")
    require(len(parts) <= 40, f"{len(parts)} components, over 40")
    characters = sum(len(part["content"]) for part in parts if part["type"] == world.TEXT)
    require(characters <= 4000, f"{characters} characters, over 4000")
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    require(len(ids) == len(set(ids)), "a custom id is repeated")
    files = {f"attachment://{file.name}" for file in message.attachments}
    for part in parts:
        _check_part(part, files)


def _check_part(part, files):
    match part["type"]:
        case world.CONTAINER:
            _check_children(part["components"], _IN_CONTAINER, "a container")
        case world.ROW:
            kinds = [child["type"] for child in part["components"]]
            is_select = kinds in ([world.SELECT], [world.USER_SELECT])
            fits = is_select or (set(kinds) == {world.BUTTON} and len(kinds) <= 5)
            require(fits, "a row holds 1 to 5 buttons or one select")
        case world.SECTION:
            _check_children(part["components"], {world.TEXT}, "a section")
            _check_length(part["components"], 1, 3, "a section")
        case world.TEXT:
            require(part["content"].strip(), "an empty text display")
        case world.BUTTON:
            _check_button(part)
        case world.SELECT:
            _check_select(part)
        case world.USER_SELECT:
            _check_length(part.get("custom_id"), 1, 100, "a custom id")
            _check_length(part.get("placeholder"), 0, 150, "a placeholder")
            require(1 <= part.get("max_values", 1) <= 25, "a select takes 1 to 25 values")
        case world.GALLERY:
            _check_length(part["items"], 1, 10, "a gallery")
            for item in part["items"]:
                _check_media(item["media"], files)
                _check_length(item.get("description"), 0, 1024, "alt text")
        case world.THUMBNAIL:
            _check_media(part["media"], files)
        case world.FILE:
            _check_media(part["file"], files)


def _check_button(button):
    require(button.get("label") or button.get("emoji"), "a button with no label or emoji")
    _check_length(button.get("label"), 0, 80, "a button's label")
    _check_emoji(button)
    if "url" not in button:
        _check_length(button.get("custom_id"), 1, 100, "a custom id")


def _check_select(select):
    _check_length(select.get("custom_id"), 1, 100, "a custom id")
    _check_length(select.get("placeholder"), 0, 150, "a placeholder")
    options = select["options"]
    _check_length(options, 1, 25, "a select")
    for option in options:
        _check_length(option.get("label"), 1, 100, "an option's label")
        _check_length(option.get("value"), 1, 100, "an option's value")
        _check_length(option.get("description"), 0, 100, "an option's description")
        _check_emoji(option)
    require(len({each["value"] for each in options}) == len(options), "a value is repeated")


def _check_emoji(face):
    """Only the likely mistakes: plain text, and playing cards other than the joker."""
    emoji = face.get("emoji")
    if emoji and not emoji.get("id"):
        name = emoji["name"]
        card = "\U0001f0a0" <= name[:1] <= "\U0001f0ff" and name[:1] != "\U0001f0cf"
        require(not name.isascii() and not card, f"{name!r} is not an emoji")


def _check_media(media, files):
    url = media["url"]
    require(url in files or not url.startswith("attachment://"), f"{url} is not attached")


def _check_children(children, allowed, parent):
    require(children, f"{parent} is empty")
    require(all(child["type"] in allowed for child in children), f"{parent} cannot hold that")


def _check_length(value, least, most, name):
    length = len(value or "")
    require(least <= length <= most, f"{name} has length {length}, not {least} to {most}")
