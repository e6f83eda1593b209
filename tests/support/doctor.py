"""What `yozure doctor` finds wrong."""

from tests.support.host import yozure


async def failures():
    result = await yozure("doctor")
    lines = [line for line in result.stdout.splitlines() if line.startswith("FAIL")]
    assert result.exit_code == bool(lines)
    assert "not-a-real" not in result.output and not result.stderr
    return lines
