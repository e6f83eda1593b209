from tests.support.host_fixtures import database, dead_end, home, server  # noqa: F401
