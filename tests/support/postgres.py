"""A real PostgreSQL server that a test starts, and may restart or freeze."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psutil

from data.db.address import Address
from tests.support.databases import sql

PASSWORD = "not-a-real/pass#word"
MISSING = "PostgreSQL's server is not installed: initdb is neither on PATH nor where Debian has it"
# Stops the server when its input closes, which happens even if the tests are killed.
_WATCHDOG = ("sh", "-c", 'read _; [ -f "$0" ] && read pid <"$0" && kill -s QUIT "$pid"')


def programs():
    """The folder of its programs, or None."""
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    return max(Path("/usr/lib/postgresql").glob("*/bin"), default=None)


class Postgres:
    """Use with `with`. Unless `durable`, it survives its own crash but not the machine's."""

    def __init__(self, durable=False, certificate=None):
        self._durable, self._certificate, self._numbers = durable, certificate, count()
        # It refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="yozure-postgres-"))
        self._data, secret = self._folder / "data", self._folder / "password"
        secret.write_text(PASSWORD, encoding="utf-8")
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as holder:
            self.port = holder.getsockname()[1]
        options = ("--auth=md5", "--no-sync", "--no-locale", "--encoding=UTF8")
        self._run("initdb", "--username=yozure", f"--pwfile={secret}", *options)
        with (self._data / "postgresql.conf").open("a", encoding="utf-8") as settings:
            settings.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n")
            settings.write(f"unix_socket_directories = ''\nfsync = {self._durable}\n")
            if self._certificate:
                settings.write("ssl = on\nssl_cert_file = 'tls.pem'\nssl_key_file = 'tls.pem'\n")
                self._certificate.private_key_and_cert_chain_pem.write_to_path(
                    pem := self._data / "tls.pem"
                )
                pem.chmod(0o600)
                if self._user:
                    shutil.chown(pem, self._user)
        self._watchdog = subprocess.Popen(
            [*_WATCHDOG, self._data / "postmaster.pid"],
            stdin=subprocess.PIPE,
            start_new_session=True,
        )
        self.start()
        return self

    def __exit__(self, *_):
        with suppress(subprocess.CalledProcessError):
            self.stop()
        self._watchdog.communicate()
        shutil.rmtree(self._folder)

    def _run(self, program, *arguments):
        command = [programs() / program, "-D", self._data, *arguments]
        subprocess.run(command, check=True, capture_output=True, user=self._user, cwd=self._folder)

    def start(self):
        self._run("pg_ctl", "start", "--log", self._folder / "log")

    def stop(self):
        """As in a crash."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    def processes(self):
        pid = (self._data / "postmaster.pid").read_text(encoding="utf-8").split()[0]
        main = psutil.Process(int(pid))
        return [main, *main.children()]

    @contextmanager
    def frozen(self):
        processes = self.processes()
        try:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def _address(self, name):
        return Address.parse(f"postgres://yozure:{PASSWORD}@127.0.0.1:{self.port}/{name}")

    def new_database(self):
        name = f"cards{next(self._numbers)}"
        sql(self._address("postgres"), f"CREATE DATABASE {name}")
        return self._address(name)

    def drop(self, address):
        sql(self._address("postgres"), f"DROP DATABASE {address.url.database} WITH (FORCE)")
