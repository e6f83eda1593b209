"""Released slash commands, command lines and settings can still be typed as they were.

The JSON files beside this one hold what was released, and are only ever added to.
"""

import json
import os
from copy import deepcopy
from pathlib import Path

import click
import pytest

from bot.app import registration, settings
from bot.cli import main

SUBCOMMAND, SUBCOMMAND_GROUP = 1, 2


def released(name):
    return json.loads(Path(__file__).with_name(f"{name}.json").read_text(encoding="utf-8"))


def slash_commands(payloads, path="", **access):
    """Each command that can be typed, with its options. Who may use it is listed like one."""
    found = {}
    for payload in payloads:
        name, options = f"{path} {payload['name']}".strip(), payload.get("options") or []
        access = access if path else {"permissions": payload["default_member_permissions"]}
        if options and options[0]["type"] in (SUBCOMMAND, SUBCOMMAND_GROUP):
            found |= slash_commands(options, name, **access)
        else:
            found[name] = {"(access)": access} | {each["name"]: _option(each) for each in options}
    return found


def _option(option):
    facts = {key: option.get(key) for key in ("type", "required", "min_value", "max_value")}
    return _given(facts | {"choices": [each["value"] for each in option.get("choices") or ()]})


def command_lines():
    """Each subcommand of `yozure`, with its flags by spelling and its arguments by position."""
    context, found = click.Context(main), {}
    commands = {name: main.get_command(context, name) for name in main.list_commands(context)}
    for name, command in {"": main, **commands}.items():
        arguments = [each for each in command.params if isinstance(each, click.Argument)]
        flags = {flag: each for each in command.params for flag in each.opts if flag[0] == "-"}
        named = {f"argument {n}": each for n, each in enumerate(arguments, 1)} | flags
        found[f"yozure {name}".strip()] = {key: _parameter(each) for key, each in named.items()}
    return found


def _parameter(parameter):
    facts = parameter.to_info_dict()
    kind = facts["type"]
    return _given(
        {key: facts.get(key) for key in ("required", "nargs", "multiple", "is_flag")}
        | {"choices": list(kind.get("choices", ())), "min_value": kind.get("min")}
        | {"max_value": kind.get("max")}
        | {"default": facts["default"] if isinstance(facts["default"], str | int) else None}
    )


def _given(facts):
    return {
        key: value
        for key, value in facts.items()
        if not (value is None or value is False or value == [])
    }


def breaks(old, new):
    """What could be typed before, and now cannot or means something else."""
    for command, options in old.items():
        if command not in new:
            yield f"{command} is gone"
            continue
        for name, now in new[command].items():
            if now.get("required") and not options.get(name, {}).get("required"):
                yield f"{command} now requires {name}"
        for name, then in options.items():
            if name not in new[command]:
                yield f"{command} has lost {name}"
            elif not _still_accepts(then, new[command][name]):
                yield f"{command} has changed {name} from {then} to {new[command][name]}"


def _still_accepts(then, now):
    endless = float("inf")
    fixed = ("type", "nargs", "is_flag", "permissions")
    return (
        all(then.get(key) == now.get(key) for key in fixed)
        and all(then[key] == now.get(key) for key in ("default", "multiple") if key in then)
        and now.get("min_value", -endless) <= then.get("min_value", -endless)
        and now.get("max_value", endless) >= then.get("max_value", endless)
        and ("choices" not in now or set(then.get("choices", [None])) <= set(now["choices"]))
    )


async def test_slash_commands(club):
    now = slash_commands(await registration.ours(club.bot.tree))
    assert list(breaks(released("slash_commands"), now)) == []


def test_command_lines():
    assert list(breaks(released("command_lines"), command_lines())) == []


@pytest.mark.parametrize(
    ("change", "holds"),
    [
        (lambda options: options.update(added={"type": 3}), True),
        (lambda options: options["pace"]["choices"].append("added"), True),
        (lambda options: options["players"].update(max_value=9), True),
        (lambda options: options.update(added={"type": 3, "required": True}), False),
        (lambda options: options["pace"].update(required=True), False),
        (lambda options: options["pace"]["choices"].pop(), False),
        (lambda options: options["players"].update(min_value=4), False),
        (lambda options: options["players"].update(type=3), False),
        (lambda options: options["players"].update(choices=[4]), False),
        (lambda options: options["(access)"].update(permissions=32), False),
        (lambda options: options.pop("cpu"), False),
    ],
)
def test_only_an_addition_leaves_a_command_as_it_was(change, holds):
    old = released("slash_commands")
    new = deepcopy(old)
    change(new["yozure start"])
    assert (list(breaks(old, new)) == []) == holds
    assert "help is gone" in breaks(old, {})


def test_settings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path)})
    usual = settings.load()[0]
    assert usual.database.parts[-2:] == ("yozure", "yozure.sqlite3")
    assert (usual.api_url, usual.gateway_url) == (None, None)
    assert (usual.cpu_pause, usual.pictures) == (1.2, True)
    os.environ.update(
        DISCORD_TOKEN="Bot not.a.token",
        YOZURE_DATABASE="~/cards.db",
        YOZURE_API_URL="http://proxy.invalid/api/v10",
        YOZURE_GATEWAY_URL="ws://proxy.invalid/gateway",
        YOZURE_CPU_PAUSE="10",
        YOZURE_PICTURES="false",
    )
    chosen, warnings = settings.load()
    assert (chosen.required_token(), chosen.database) == ("not.a.token", tmp_path / "cards.db")
    assert chosen.api_url == "http://proxy.invalid/api/v10"
    assert chosen.gateway_url == "ws://proxy.invalid/gateway"
    assert (chosen.cpu_pause, chosen.pictures, warnings) == (10, False, [])
