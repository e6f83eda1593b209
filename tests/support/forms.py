"""Modals on simcord."""

from simcord.actors import _component_interaction


class OpenForm:
    def __init__(self, guest, result):
        self._guest, self.result = guest, result
        labels = result.modal["components"]
        self.fields = {each["component"]["custom_id"]: each["component"] for each in labels}

    def offers(self, name):
        return [option["value"] for option in self.fields[name]["options"]]

    async def send(self, **answers):
        """A field that is left out stays as it was shown."""
        shown = {
            name: [option["value"] for option in field["options"] if option.get("default")]
            if "options" in field
            else field.get("value") or ""
            for name, field in self.fields.items()
        }
        result = await self._guest.actor.submit_modal(self.result, shown | answers)
        return self._guest._answer(result)


async def open_form(guest, shown, label_or_id):
    stored = guest.club.env.backend.get_message(shown.message.channel.id, shown.id)
    data = {"custom_id": shown.button(label_or_id), "component_type": 2}
    return OpenForm(guest, await _component_interaction(guest.actor, stored, data))
