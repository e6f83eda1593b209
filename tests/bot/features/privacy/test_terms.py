"""What Discord's developer terms ask of `/privacy`."""

import pytest

from tests.support.loopback import payloads
from tests.support.loopback.players import Player

POLICY = "https://host.invalid/cards_(privacy)"


@pytest.mark.parametrize(("policy", "is_team"), [(POLICY, False), (None, True)])
async def test_privacy_links_the_policy_and_the_host(venue, monkeypatch, policy, is_team):
    host = venue.server.add_user("the_host")
    owned = {"owner": payloads.user(host)}
    if is_team:
        member = {"user": payloads.user(host), "membership_state": 2, "role": "admin"}
        team = {"id": "7", "name": "Club", "icon": None, "owner_user_id": str(host.id)}
        owned = {"team": team | {"members": [member]}}
    application = payloads.application() | owned | {"privacy_policy_url": policy}
    monkeypatch.setattr(payloads, "application", lambda: application)
    await venue.stop()
    await venue.start()
    text = (await venue.time.run(Player(venue.room(), "Ann", None).slash("privacy"))).message.text
    assert f"(<https://discord.com/users/{host.id}>)" in text and "`the_host`" in text
    assert (f"(<{POLICY}>)" in text, text.count("](<")) == (bool(policy), 1 + bool(policy))
