"""`python -m bot` is `yozure run`, for panels that start a module, or `yozure` with arguments."""

import sys

from bot.cli import main

if __name__ == "__main__":
    main(sys.argv[1:] or ["run"])
