from tests.support.health import port, stored  # noqa: F401
from tests.support.host_fixtures import database, dead_end, home, server  # noqa: F401
