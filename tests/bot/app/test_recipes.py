"""The image and the service, as the manual gives them."""

import re
from configparser import ConfigParser
from pathlib import Path

ROOT = Path(__file__).parents[3]


def service():
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    unit = ConfigParser()
    unit.read_string(re.search(r"```ini\n(.*?)```", manual, re.DOTALL)[1])
    return unit["Service"]


def test_the_image_declares_no_volume_which_railway_would_refuse():
    assert not re.search(r"(?im)^\s*VOLUME", (ROOT / "Dockerfile").read_text(encoding="utf-8"))


def test_the_service_may_write_backups_to_another_disk():
    assert service()["ProtectSystem"] == "full"


def test_the_services_restart_delay_does_not_grow_and_keeps_to_a_days_logins():
    assert "RestartSteps" not in service()
    assert 24 * 3600 / service().getint("RestartSec") < 1000
