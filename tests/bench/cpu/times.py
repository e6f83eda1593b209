"""The time that a decision takes, in this code and in an earlier commit's."""

import re
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[3]
EARLIER = "1f114d8"
ARENA = ("-m", "bot", "arena", "--seats", "expert,hard,normal,normal", "--seed", "9001")


def mean_and_longest(folder, name, games):
    command = (sys.executable, *ARENA, "--games", str(games), name)
    table = subprocess.check_output(command, cwd=folder, text=True, stderr=subprocess.DEVNULL)
    rows = re.findall(r"(hard|expert) .* ([\d.]+) +\S +(\d+) +\S$", table, re.MULTILINE)
    return {level: (float(mean), int(longest)) for level, mean, longest in sorted(rows)}


def compare(name, games):
    """Yields a line for each level."""
    archive = subprocess.check_output(("git", "archive", EARLIER), cwd=ROOT)
    with TemporaryDirectory() as earlier, tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(earlier, filter="data")
        then, now = (mean_and_longest(folder, name, games) for folder in (earlier, ROOT))
    for level, (mean, longest) in now.items():
        before = then[level][0]
        yield (
            f"{name} {level}: {mean:.1f} ms, at most {longest}; "
            f"{mean / before:.2f} of {EARLIER}'s {before:.0f} ms"
        )
