"""What keeps *Call me* from becoming spam."""

from bot.runtime.clock import DAY, HOUR

COOLDOWN = 4 * HOUR
"""Between two calls to one person in a server."""
LAPSE = 30 * DAY
MOST_CALLED = 20
"""To one table."""
MOST_LOOKED_UP = 40
"""For one table. Each is a request to Discord."""
