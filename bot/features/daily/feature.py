"""The daily deal's parts, and its jobs."""

from bot.features.daily.boards import DailyBoards
from bot.features.daily.deals import Daily
from bot.features.daily.morning_message import MorningPoster
from bot.features.daily.mornings import Mornings
from bot.features.daily.par import Pars
from bot.features.feature import Feature, Job
from bot.features.services import Services
from bot.runtime.clock import MINUTE
from data.daily import DailyStore
from data.members import MemberStore
from data.mornings import MorningStore


class DailyFeature(Feature):
    def __init__(self, services: Services) -> None:
        database, clock = services.database, services.clock
        store, poster = DailyStore(database), MorningPoster(services.delivery)
        self.deals = Daily(store, services.table_service, services.preferences, clock)
        self.boards = DailyBoards(store, self.deals, MemberStore(services.database))
        self.pars = Pars(store, services.review_workers)
        self.mornings = Mornings(MorningStore(database), store, self.boards, poster, clock)
        self.jobs = (
            Job("Ending daily deals", 10 * MINUTE, self.deals.forget_ended),
            Job("Playing for par", MINUTE, self.pars.catch_up),
            Job("The morning post", MINUTE, self.mornings.post_due, needs_servers=True),
        )
