"""What may stand between a bot and the loopback server: a proxy, and TLS."""

import asyncio
import re
import ssl
from base64 import b64encode
from contextlib import asynccontextmanager, suppress

from tests.support.loopback.server import HOST


async def _pipe(reader, writer, rewrite=bytes):
    with suppress(OSError):
        while chunk := await reader.read(1 << 16):
            writer.write(rewrite(chunk))
    writer.close()


@asynccontextmanager
async def _listening(serve, **options):
    tasks = set()

    def accept(reader, writer):
        tasks.add(task := asyncio.create_task(serve(reader, writer)))
        task.add_done_callback(lambda _: writer.close())

    server = await asyncio.start_server(accept, HOST, 0, **options)
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        server.close()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def tls(port, certificate):
    """Yields a port that serves `port` with a trustme certificate."""
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    certificate.configure_cert(context)

    async def serve(reader, writer):
        answers, requests = await asyncio.open_connection(HOST, port)
        await asyncio.gather(_pipe(reader, requests), _pipe(answers, writer))

    return _listening(serve, ssl=context)


@asynccontextmanager
async def proxy(port, login=None):
    """Yields its address and the request lines it gets. Whatever they name, it dials `port`."""
    seen = []

    def relative(chunk):
        def note(line):
            seen.append(line[0].decode())
            return line[1] + line[2]

        return re.sub(rb"^([A-Z]+ )\w+://[^/]+(\S+)", note, chunk)

    async def serve(reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        if login and b"Proxy-Authorization: Basic " + b64encode(login.encode()) not in head:
            writer.write(b"HTTP/1.1 407 Who are you\r\nContent-Length: 0\r\n\r\n")
            return
        answers, requests = await asyncio.open_connection(HOST, port)
        if head.startswith(b"CONNECT"):
            seen.append(head.decode().partition(" HTTP/")[0])
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        else:
            requests.write(relative(head))
        await asyncio.gather(_pipe(reader, requests, relative), _pipe(answers, writer))

    async with _listening(serve) as own:
        yield f"{HOST}:{own}", seen
