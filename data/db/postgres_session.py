"""Opening a PostgreSQL session: as safely as its URL asks, and knowing whether it is ours alone."""

import os
import secrets
import ssl

import asyncpg

from data.db.address import Address
from data.db.connection import StoreError

_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
_PROBES = 3


class Misconfigured(StoreError):
    """Trying again will not help."""

    def __init__(
        self, cause: str, advice: str = "Check the URL, and that its user may create tables."
    ) -> None:
        super().__init__(cause)
        self.advice = advice


def _option(address: Address, name: str) -> str:
    """As in libpq, the environment fills in for the URL."""
    variable = f"PG{name.replace('_', '').upper()}"
    return str(address.url.query.get(name) or os.environ.get(variable, ""))


async def open_session(address: Address) -> asyncpg.Connection:
    for name in _FILES:
        if (file := _option(address, name)) not in ("", "system") and not os.access(file, os.R_OK):
            raise Misconfigured(f"the file of {name} cannot be read", "Check its path and owner.")
    dsn = Address(address.url.difference_update_query(["channel_binding"])).dsn
    try:
        return await asyncpg.connect(dsn, ssl=_verifying(address))
    except ssl.SSLCertVerificationError as error:
        raise Misconfigured(
            f"its certificate is not trusted ({error.verify_message})",
            "Use the host name on the certificate, and set sslrootcert to the file of the "
            "authority that signed it.",
        ) from None
    except asyncpg.ClientConfigurationError:
        raise
    except (ValueError, OverflowError, LookupError):
        # asyncpg's own words could quote any part of the URL.
        advice = "Check the URL, and any variable such as PGHOST or PGPORT."
        raise Misconfigured("its host, port or a parameter is malformed", advice) from None


def _verifying(address: Address) -> ssl.SSLContext | None:
    """For what asyncpg lacks: the system's authorities, and channel binding.

    Binding shows that nobody sits between us and the server. So does a verified certificate.
    """
    roots = _option(address, "sslrootcert")
    if roots != "system" and _option(address, "channel_binding") != "require":
        return None
    context = ssl.create_default_context(cafile=None if roots in ("", "system") else roots)
    # Python 3.13 turned it on. libpq leaves it off, and home-made authorities fail it.
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    context.set_alpn_protocols(["postgresql"])
    if certificate := _option(address, "sslcert"):
        key = _option(address, "sslkey") or None
        context.load_cert_chain(certificate, key, _option(address, "sslpassword"))
    if revoked := _option(address, "sslcrl"):
        context.load_verify_locations(revoked)
        context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
    for end in ("minimum", "maximum"):
        if version := _option(address, f"ssl_{end[:3]}_protocol_version"):
            setattr(context, f"{end}_version", ssl.TLSVersion[version.replace(".", "_")])
    return context


async def is_shared(session: asyncpg.Connection, address: Address) -> bool:
    """Whether a pooler passes the server's sessions around, as it does in transaction mode."""
    # A pooler of any kind greets us with a process number of its own making.
    if await _holds(session, f"pg_backend_pid() = {session.get_server_pid()}"):
        return False
    mark = secrets.token_hex(8)
    is_marked = f"current_setting('yozure.mark', true) = '{mark}'"
    other = await open_session(address)
    try:
        await session.execute(f"SET yozure.mark = '{mark}'")
        for _ in range(_PROBES):
            if not await _holds(session, is_marked) or await _holds(other, is_marked):
                return True
        return False
    finally:
        other.terminate()


async def _holds(session: asyncpg.Connection, condition: str) -> bool:
    """Without a prepared statement, which such a pooler would lose."""
    return await session.execute(f"SELECT WHERE {condition}") == "SELECT 1"
