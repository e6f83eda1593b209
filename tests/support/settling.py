"""simcord's wait for the bot to finish, without the costs that would be half of a test's time."""

from copy import deepcopy
from types import SimpleNamespace

import simcord
from simcord import _runtime, _settlement, components, gateway, results
from simcord.http import router


def settle_quickly(monkeypatch):
    # At each look, simcord would search every timer for every sleeping job.
    asleep = {}

    def is_still_asleep(task):
        waiter = task._fut_waiter
        if waiter is None or waiter.done():
            return False
        return asleep.get(task) is waiter or (waiter in asleep and is_still_asleep(waiter))

    def awake(state):
        return [task for task in _settlement._owned_tasks(state) if not is_still_asleep(task)]

    def note_sleepers(state, tasks):
        _settlement._virtualize_recognized_waits(state, tasks)
        for task in tasks:
            if task._fut_waiter and _settlement._recognized_wait(state, task, task._fut_waiter):
                asleep[task] = task._fut_waiter

    monkeypatch.setattr(simcord.env, "_owned_tasks", awake)
    monkeypatch.setattr(simcord.env, "_virtualize_recognized_waits", note_sleepers)
    # It finds each callback in a list, and would compare all their fields.
    monkeypatch.setattr(_runtime._CallbackRecord, "__eq__", object.__eq__)
    monkeypatch.setattr(simcord.Env, "_settle_internal", _settle)
    for module in (components, results):
        monkeypatch.setattr(module, "deepcopy", _copy_json)
    for module in (gateway, router):
        monkeypatch.setattr(module, "copy", SimpleNamespace(deepcopy=_copy_json))


def _settle(env, settle=simcord.Env._settle_internal, **options):
    """simcord would look only every 50 ms to see whether the bot is done, and give a start 5 s."""
    return settle(env, **{"idle": 0.002, **options, "timeout": None})


def _copy_json(value):
    kind = type(value)
    if kind is dict:
        return {key: _copy_json(each) for key, each in value.items()}
    if kind is list:
        return [_copy_json(each) for each in value]
    return value if value is None or kind in (str, int, bool) else deepcopy(value)
