"""Forms as Discord's modals."""

from typing import Any
from urllib.parse import quote

import discord
from discord import ui

from bot.ui import custom_ids
from bot.ui.form import Field, Form, Select, Text

_LABEL, _TEXT = 45, 100


def modal(form: Form) -> ui.Modal:
    """It is stopped, so discord.py never stores it, and its answer outlives a restart."""
    built = ui.Modal(title=form.title[:_LABEL], custom_id=form.custom_id)
    for field in form.fields:
        built.add_item(_labelled(field))
    built.stop()
    return built


def _labelled(field: Field) -> ui.Label[Any]:
    if isinstance(field, Text):
        box: ui.TextInput[Any] = ui.TextInput(
            custom_id=field.name,
            style=discord.TextStyle.long if field.longest > _TEXT else discord.TextStyle.short,
            default=field.value or None,
            required=field.required,
            max_length=field.longest,
        )
        about = field.about[:_TEXT] or None
        return ui.Label(text=field.label[:_LABEL], description=about, component=box)
    if isinstance(field, Select):
        options = [
            discord.SelectOption(label=label[:_TEXT], value=value, default=value == field.chosen)
            for value, label in field.choices.items()
        ]
        return ui.Label(
            text=field.label[:_LABEL],
            description=field.about[:_TEXT] or None,
            component=ui.Select(custom_id=field.name, options=options),
        )
    boxes = [
        discord.CheckboxGroupOption(
            label=label[:_TEXT],
            value=value,
            description=about[:_TEXT],
            default=value in field.checked,
        )
        for value, (label, about) in field.choices.items()
    ]
    group: ui.CheckboxGroup[Any] = ui.CheckboxGroup(
        custom_id=field.name, options=boxes, required=False, min_values=0, max_values=len(boxes)
    )
    return ui.Label(text=field.label[:_LABEL], component=group)


def submitted_custom_id(interaction: discord.Interaction) -> str:
    data: dict[str, Any] = dict(interaction.data or {})
    fields = (label["component"] for label in data["components"])
    answers = (f"{each['custom_id']}={_answer(each)}" for each in fields)
    return custom_ids.custom_id(data["custom_id"], *answers)


def _answer(field: dict[str, Any]) -> str:
    """Quoted, since a text may hold the marks that part one answer from the next."""
    values = field.get("values") or [field.get("value") or ""]
    return " ".join(quote(each, errors="replace") for each in values)
