"""The daily deal's parts, and its jobs."""

from functools import partial

from bot.features.daily.boards import DailyBoards
from bot.features.daily.deals import Daily
from bot.features.daily.mornings import Mornings
from bot.features.daily.par import play_missing_pars
from bot.features.feature import Feature, Job
from bot.features.services import Services
from bot.runtime.clock import MINUTE
from data.daily import DailyStore
from data.members import MemberStore
from data.mornings import MorningStore


class DailyFeature(Feature):
    def __init__(self, services: Services) -> None:
        database, store = services.database, DailyStore(services.database)
        self.deals = Daily(store, services.table_service, services.preferences, services.clock)
        self.boards = DailyBoards(store, self.deals, MemberStore(database))
        self.mornings = Mornings(MorningStore(database), store, self.boards, services.delivery)
        self.jobs = (
            Job("Ending daily deals", 10 * MINUTE, self.deals.forget_ended),
            Job(
                "Playing for par",
                MINUTE,
                partial(play_missing_pars, store, services.review_workers),
            ),
            Job("The morning post", MINUTE, self.mornings.post_due, needs_servers=True),
        )
