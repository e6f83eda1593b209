"""A PostgreSQL URL, as hosting services hand them out."""

import re
from dataclasses import dataclass

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

# They tune other clients. asyncpg would pass them to the server, which refuses them.
_NOT_OURS = re.compile(
    r"keepalives(_idle|_interval|_count)?|(connect|pool|tcp_user)_timeout|client_encoding"
    r"|fallback_application_name|ssl(compression|sni|keylogfile)|load_balance_hosts|gssdelegation"
    r"|(min|max)_protocol_version|connection_limit|pgbouncer|supa"
)
# What libpq can do and asyncpg cannot, each with the values that ask for nothing.
_UNSUPPORTED: dict[str, tuple[str, ...]] = {
    "gssencmode": ("disable", "prefer"),
    "sslcertmode": ("allow",),
    "replication": ("0", "false", "no", "off"),
    **dict.fromkeys(("require_auth", "requirepeer", "sslcrldir"), ()),
    **dict.fromkeys(("scram_client_key", "scram_server_key", "oauth_scope"), ()),
    **dict.fromkeys(("oauth_issuer", "oauth_client_id", "oauth_client_secret"), ()),
}
_PUBLIC = ("host", "port", "sslmode", "sslrootcert", "sslcert", "sslkey", "channel_binding")
# A socket's folder, an IPv6 address or a name.
_HOST = re.compile(
    r"(/|%2[Ff]).*|\[?[\da-fA-F]*(:[\da-fA-F.]*){2,}(%\w+)?\]?"
    r"|([\w-]{1,63}\.)*[\w-]{1,63}\.?(:(?P<port>.*))?"
)


class BadAddress(ValueError):
    """The message ends the sentence "It must be ...", and quotes nothing of the URL."""


@dataclass(frozen=True, repr=False)
class Address:
    """It prints without its password."""

    url: URL

    @classmethod
    def parse(cls, text: str) -> "Address":
        wanted = BadAddress("a URL such as postgresql://user:password@host:5432/database")
        try:
            url = make_url(text.strip())
            url.render_as_string(hide_password=False).encode()
        except (ArgumentError, ValueError):
            raise wanted from None
        if not re.fullmatch(r"postgres(ql)?(\+\w+)?", url.drivername.lower()) or "%00" in text:
            raise wanted
        if text.partition("://")[2].count("@") > 1 + (url.username or "").count("@"):
            raise BadAddress("written with %40 for each @ in its password")
        query = _understood({name: values[-1] for name, values in url.normalized_query.items()})
        _check_places(url, query)
        return cls(_overridden(url, query))

    @property
    def dsn(self) -> str:
        return self.url.render_as_string(hide_password=False)

    @property
    def without_password(self) -> str:
        """For PostgreSQL's own tools, which then ask for it."""
        url = self.url
        query = {name: url.query[name] for name in _PUBLIC if name in url.query}
        parts = (url.username, None, url.host, url.port, url.database, query)
        return str(URL.create("postgresql", *parts))

    def __repr__(self) -> str:
        return self.without_password.partition("?")[0]


def _understood(given: dict[str, str]) -> dict[str, str]:
    """The parameters in asyncpg's spelling. None that asks for protection is dropped."""
    query = {name: value for name, value in given.items() if not _NOT_OURS.fullmatch(name)}
    for name, harmless in _UNSUPPORTED.items():
        if name in query and query.pop(name) not in harmless:
            raise BadAddress(f"without {name}, which Yozure's driver cannot honour")
    if ssl := query.pop("ssl", None):
        query.setdefault("sslmode", {"true": "require", "false": "disable"}.get(ssl, ssl))
    if query.pop("requiressl", None) == "1":
        query.setdefault("sslmode", "require")
    if schema := query.pop("schema", None):
        query["search_path"] = schema
    binding = query.get("channel_binding", "prefer")
    if binding not in ("require", "prefer", "disable"):
        raise BadAddress("a URL whose channel_binding is require, prefer or disable")
    is_verified = binding == "require" or query.get("sslrootcert") == "system"
    if is_verified and query.get("sslmode") == "disable":
        raise BadAddress("without sslmode=disable, since it also asks for a verified server")
    if number := query.pop("hostaddr", None):
        if is_verified or query.get("sslmode") == "verify-full":
            raise BadAddress("without hostaddr, since the certificate is checked by the host")
        query["host"] = number
    return query


def _check_places(url: URL, query: dict[str, str]) -> None:
    ports = query["port"].split(",") if "port" in query else []
    if url.port is not None:
        ports.append(str(url.port))
    for hosts in filter(None, (url.host, query.get("host"))):
        for host in hosts.split(","):
            if not (match := _HOST.fullmatch(host)):
                raise BadAddress("a URL whose host is a name, an IP address or a socket's folder")
            if match["port"] is not None:
                ports.append(match["port"])
    if not all(re.fullmatch(r"[0-9]{1,5}", port) and 0 < int(port) < 2**16 for port in ports):
        raise BadAddress("a URL whose port is from 1 to 65535")


def _overridden(url: URL, query: dict[str, str]) -> URL:
    """In libpq a parameter wins over the same part of the URL. In asyncpg it would lose."""
    user, password = query.pop("user", url.username), query.pop("password", url.password)
    if password and not user:
        user = ""  # or the password would not be written
    database = query.pop("dbname", url.database)
    hosts = query.pop("host", url.host or "")
    ports = query.pop("port", str(url.port or ""))
    if hosts and not re.search(r"[,/]|^\[|^[^:]*:[^:]*$", hosts) and "," not in ports:
        port = int(ports) if ports else None
        return URL.create("postgresql", user, password, hosts, port, database, query)
    # Only parameters can hold a socket's folder, or several servers.
    query |= {name: value for name, value in (("host", hosts), ("port", ports)) if value}
    return URL.create("postgresql", user, password, None, None, database, query)
