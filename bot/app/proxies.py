"""`HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`, from the environment or the `.env` file.

aiohttp's own `trust_env` looks them up in a thread for every request, and also reads `.netrc`.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from urllib.request import (  # type: ignore[attr-defined]
    getproxies_environment,
    proxy_bypass_environment,
)

from yarl import URL

from bot.app import envfile
from bot.app.settings import BadSettings


@dataclass(frozen=True)
class Proxy:
    variable: str
    url: URL = field(repr=False)

    def __str__(self) -> str:
        return f"{self.url.host}:{self.url.port} ({self.variable})"


class Proxies:
    def __init__(self) -> None:
        saved = {}
        if path := envfile.find():
            with suppress(envfile.BadEnvFile):  # reading the settings has reported that
                saved = envfile.read(path)
        values = {kind: saved.get(f"{kind.upper()}_PROXY", "") for kind in ("https", "http", "no")}
        self._values = values | getproxies_environment()

    def to(self, address: str) -> Proxy | None:
        target = URL(address)
        kind = "https" if target.scheme in ("https", "wss") else "http"
        # cmd and Docker pass quotes on.
        text, exceptions = (self._values[each].strip(" \"'") for each in (kind, "no"))
        if not text or proxy_bypass_environment(f"{target.host}:{target.port}", {"no": exceptions}):
            return None
        variable = f"{kind.upper()}_PROXY"
        with suppress(ValueError):
            url = URL(text if "://" in text else f"http://{text}")
            if url.scheme in ("http", "https") and url.host and str(url.relative()) in ("", "/"):
                url.host.encode("idna")  # refuses an empty or overlong label
                return Proxy(variable, url)
        raise BadProxy(
            f"{variable} must be like http://host:3128 or http://name:password@host:3128, with "
            "any signs in the password %-encoded. SOCKS is not supported. To use no proxy, set "
            "NO_PROXY=*."
        )


class BadProxy(BadSettings):
    """Going on without it would go round the proxy."""
