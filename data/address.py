"""A PostgreSQL URL, as hosting services hand them out."""

import re
from dataclasses import dataclass

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

# Meant for other clients. asyncpg would pass them to the server, which refuses them.
_NOT_OURS = ("channel_binding", "connect_timeout", "connection_limit", "pool_timeout", "supa")
_PUBLIC = ("host", "port", "user", "sslmode", "sslrootcert", "sslcert", "sslkey")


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
        except (ArgumentError, ValueError):
            raise wanted from None
        if not re.fullmatch(r"postgres(ql)?(\+\w+)?", url.drivername.lower()):
            raise wanted
        if text.partition("://")[2].count("@") > 1 + (url.username or "").count("@"):
            raise BadAddress("written with %40 for each @ in its password")
        if url.query.get("pgbouncer") == "true" or "-pooler." in (url.host or ""):
            raise BadAddress("the direct address, since a pooler would drop the shards' locks")
        query = {name: value for name, value in url.query.items() if name not in _NOT_OURS}
        if ssl := query.pop("ssl", None):
            query.setdefault("sslmode", {"true": "require", "false": "disable"}.get(str(ssl), ssl))
        if schema := query.pop("schema", None):
            query["search_path"] = schema
        return cls(url.set(drivername="postgresql", query=query))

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
