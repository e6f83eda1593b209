"""What the tests' workers would each import, imported once by the process that forks them."""

import gc
import os
from importlib import import_module

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
for name in ("pytest", "numpy", "engine.cpu.jobs", "bot.games.registry", "data.exports"):
    import_module(name)
gc.freeze()
