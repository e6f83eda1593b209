from tests.support.event_fixtures import short_repeatable_games  # noqa: F401
