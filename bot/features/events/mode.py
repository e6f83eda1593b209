"""A table in an event's round: reserved seats, no host, and a game that always reaches its end."""

import msgspec
from msgspec.structs import replace

from bot.i18n import Translator
from bot.tables.modes import Mode
from bot.tables.table import Setup, Table
from bot.ui.custom_ids import custom_id
from data.event import Slot


def slot_of(table: Table) -> Slot:
    return msgspec.convert(table.setup.mode_data, Slot)


def _stage(table: Table, t: Translator) -> str:
    slot = slot_of(table)
    return t("event-final") if slot.is_final else t("event-round", round=slot.round)


def _unnamed(setup: Setup) -> Setup:
    return replace(setup, mode_data={**(setup.mode_data or {}), "name": ""})


MODE = Mode(
    "event",
    keeps_seats=True,
    has_public_message=True,
    part_of=lambda table: slot_of(table).name,
    stage=_stage,
    unnamed=_unnamed,
    always_timed=True,
    expects_no_shows=True,
    counts=True,
    sequel=lambda table: ("button-event", custom_id("event", slot_of(table).event_id, table.id)),
)
