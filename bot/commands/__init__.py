"""The subcommands of `yozure`, one to a module."""
