"""Registered slash commands, and typing one as a client would."""

import re

from tests.support.loopback import payloads
from tests.support.loopback.errors import ApiError, require
from tests.support.loopback.world import BOT, Channel, User, snowflake

_SUBCOMMAND, _GROUP = 1, 2
_TYPES = {3: (str,), 4: (int,), 5: (bool,), 6: (User,), 7: (Channel,), 10: (int, float)}
_NAME = re.compile(r"[-_\w]{1,32}")


class Commands:
    def __init__(self):
        self.registered = {}
        self.user_installs = False  # the switch in the Developer Portal

    def overwrite(self, commands):
        for command in commands:
            _check(command)
            is_allowed = self.user_installs or 1 not in (command.get("integration_types") or ())
            require(is_allowed, "user installs are switched off")
        if _has_activity(self.registered.values()) and not _has_activity(commands):
            text = "You cannot remove this app's Entry Point command in a bulk update operation."
            raise ApiError(50240, text=text)
        ids = {name: command["id"] for name, command in self.registered.items()}
        self.registered = {
            command["name"]: {
                **command,
                "id": ids.get(command["name"]) or str(snowflake()),
                "application_id": str(BOT.id),
                "version": str(snowflake()),
            }
            for command in commands
        }
        return self.listing(localised=True)

    def enable_activities(self):
        launch = {"name": "launch", "description": "Launch an activity", "type": 4, "handler": 2}
        self.overwrite([*self.registered.values(), launch | {"name_localizations": {"ja": "起動"}}])

    def listing(self, *, localised):
        commands = list(self.registered.values())
        return commands if localised else _without_localisations(commands)

    def offered(self, user, channel):
        """The names of the commands that this person's client lists there."""
        installs = {0} if not channel.has_tokens_only else set()
        installs |= {1} if user.has_installed else set()
        return {
            name
            for name, command in self.registered.items()
            if channel.context in (command.get("contexts") or (0, 1))
            and installs & set(command.get("integration_types") or (0,))
        }

    def typed(self, line, values):
        """An interaction's data. Raises ValueError for what a client would not let one send."""
        name, *path = line.split()
        command = spec = _named(self.registered.values(), name)
        resolved = {}
        data = node = {"id": command["id"], "name": name, "type": 1, "resolved": resolved}
        for word in path:
            spec = _named(spec.get("options", ()), word)
            child = {"name": word, "type": spec["type"]}
            node["options"], node = [child], child
        options = spec.get("options", ())
        for option in options:
            needed = option.get("required") or option["type"] in (_SUBCOMMAND, _GROUP)
            if needed and option["name"] not in values:
                raise ValueError(f"/{line} needs {option['name']}")
        node["options"] = [
            _option(_named(options, key), value, resolved) for key, value in values.items()
        ]
        return data


def _has_activity(commands):
    return any(command.get("type") == 4 for command in commands)


def _named(specs, name):
    for spec in specs:
        if spec["name"] == name:
            return spec
    raise ValueError(f"{name!r} is not among {[spec['name'] for spec in specs]}")


def _option(spec, value, resolved):
    if not _accepts(spec, value):
        raise ValueError(f"{spec['name']} does not accept {value!r}")
    if isinstance(value, User):
        resolved.setdefault("users", {})[str(value.id)] = payloads.user(value)
        resolved.setdefault("members", {})[str(value.id)] = payloads.member(value)
    elif isinstance(value, Channel):
        channel = {**payloads.channel(value), "permissions": "0"}
        resolved.setdefault("channels", {})[str(value.id)] = channel
    sent = str(value.id) if isinstance(value, User | Channel) else value
    return {"name": spec["name"], "type": spec["type"], "value": sent}


def _accepts(spec, value):
    if type(value) not in _TYPES.get(spec["type"], ()):
        return False
    if spec.get("choices"):
        return value in [choice["value"] for choice in spec["choices"]]
    if isinstance(value, str):
        return spec.get("min_length", 1) <= len(value) <= spec.get("max_length", 6000)
    if isinstance(value, int | float):
        return spec.get("min_value", value) <= value <= spec.get("max_value", value)
    return True


def _check(spec):
    for name in _wordings(spec, "name"):
        require(_NAME.fullmatch(name) and name == name.lower(), f"{name!r} is no command name")
    for text in _wordings(spec, "description"):
        require(1 <= len(text) <= 100, f"the description of {spec['name']} is not 1 to 100 long")
    options, choices = spec.get("options", ()), spec.get("choices", ())
    require(max(len(options), len(choices)) <= 25, f"{spec['name']} has over 25 entries")
    for choice in choices:
        names = _wordings(choice, "name")
        require(all(1 <= len(name) <= 100 for name in names), "a choice is not 1 to 100 long")
    for option in options:
        _check(option)


def _wordings(spec, key):
    return [spec[key], *(spec.get(f"{key}_localizations") or {}).values()]


def _without_localisations(value):
    if isinstance(value, list):
        return [_without_localisations(item) for item in value]
    if isinstance(value, dict):
        kept = (key for key in value if not key.endswith("_localizations"))
        return {key: _without_localisations(value[key]) for key in kept}
    return value
