"""The parts that keep names current and erase people and servers, and their jobs."""

from functools import partial

from bot.features.feature import Feature, Job
from bot.features.privacy.erasure import Eraser
from bot.features.privacy.removed_servers import RemovedServers
from bot.features.privacy.renaming import Renamer
from bot.features.services import Services
from bot.runtime.clock import HOUR, MINUTE
from data.db.rewriting import rewrite_if_due
from data.erased import ErasedList
from data.members import MemberStore
from data.tables import TableStore


class PrivacyFeature(Feature):
    def __init__(self, services: Services, erased: ErasedList) -> None:
        database, clock, manager = services.database, services.clock, services.manager
        self.renamer = Renamer(MemberStore(database), TableStore(database), manager, clock)
        self.eraser = Eraser(database, services.preferences, manager, services.erase, clock, erased)
        self.removed = RemovedServers(
            database,
            services.table_service,
            clock,
            lambda server_id: services.delivery.client.get_guild(server_id) is not None,
            erased,
        )
        self.jobs = (
            Job("Erasing people", MINUTE, self.eraser.catch_up),
            Job("Listing erasures", MINUTE, erased.copy_out),
            Job("Rewriting the file", HOUR, partial(rewrite_if_due, database)),
            Job("Erasing removed servers", 6 * HOUR, self.removed.review, needs_servers=True),
            Job("Erasing silent chats", 6 * HOUR, self.removed.erase_silent),
        )
