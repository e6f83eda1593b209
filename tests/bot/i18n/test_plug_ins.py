"""Languages from other packages, in the real process."""

import os

from bot.i18n import translator
from tests.support.loopback.players import Sighting
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import Loopback, until

FINNISH = f"""
table-number = Pöytä {{ $id }}
on = päällä
command-preferences = Valitse kielesi
param-pings = {"liian pitkä " * 10}
cpus-together = {{ $nothing }}
off = {{ pois
"""
FILES = {
    "suomi/fi.ftl": FINNISH,
    "svenska/sv.txt": "",
    "tongues-1.dist-info/METADATA": "Name: tongues\nVersion: 1",
    "tongues-1.dist-info/entry_points.txt": (
        "[yozure.languages]\nfi = suomi\nsv = svenska\nde = not_there\nqq = suomi"
    ),
}


async def test_a_few_messages_make_a_language_and_broken_ones_are_named(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8-sig" if ".ftl" in name else "utf-8")
    path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    settings = {"PYTHONPATH": path, "YOZURE_PICTURES": "false"}
    async with Loopback() as server, BotProcess(server, env=settings) as bot:
        channel, ann = server.add_channel(), server.add_user("Ann")
        await until(lambda: "Ready as" in bot.log)

        async def answer(user, command, **options):
            interaction = await server.slash(user, channel, command, **options)
            await until(lambda: interaction.message)
            return Sighting.of(interaction.message).text

        english = translator("en")
        off = english("off")
        rest = {"dms": off, "only": f"**{off}**", "words": off, "cpus": english("cpus-together")}
        mixed = english("preferences", language="{}", pings="päällä", **rest)
        assert await answer(ann, "preferences", language="fi") == mixed.format("Suomi")
        finn = server.add_user("Aino", locale="fi")
        assert await answer(finn, "preferences") == mixed.format(english("language-auto"))
        await server.slash(ann, channel, "koira start", language="fi")
        await until(
            lambda: any(
                not each.only_for and "Pöytä 1" in Sighting.of(each).text
                for each in server.visible(ann, channel)
            )
        )

        command = server.commands.registered["preferences"]
        options = {option["name"]: option for option in command["options"]}
        assert command["description_localizations"]["fi"] == "Valitse kielesi"
        assert "fi" not in options["pings"]["description_localizations"]
        offered = [choice["value"] for choice in options["language"]["choices"]]
        assert offered == ["auto", "en", "ja", "fi"]

        for language, fault in [
            ("sv", "has no .ftl files"),
            ("de", "No module named 'not_there'"),
            ("qq", "unknown locale"),
            ("fi", "uses $nothing in cpus-together"),
            ("fi", "cannot be read at `off = { pois`"),
        ]:
            lines = bot.log.splitlines()
            assert any(f"The language {language} " in each and fault in each for each in lines)
        assert "Traceback" not in bot.log
