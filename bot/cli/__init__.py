"""The `yozure` command."""

import importlib
import io
import sys

import click

COMMANDS = (
    "run",
    "demo",
    "doctor",
    "health",
    "backup",
    "restore",
    "transfer",
    "adopt",
    "arena",
    "verify",
)


class _Commands(click.Group):
    """Imports only the command in use: every worker process imports this module again."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(importlib.import_module(f"bot.cli.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_Commands)
@click.version_option(package_name="yozure")
def main() -> None:
    """A card table for Discord."""
    # On Windows, redirected output has a code page that lacks most names and card symbols.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
