"""Without cached bytecode, each of the hundreds of bots and workers would compile the source."""

import os
import sys

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
