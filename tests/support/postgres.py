"""A throwaway PostgreSQL server on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
import time
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def find_programs():
    """The folder of PostgreSQL's server programs, which Debian keeps off the PATH."""
    on_path = shutil.which("initdb")
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), *([Path(on_path)] if on_path else [])]
    return found[0].resolve().parent if found else None


class Postgres:
    def __init__(self, standby_of=None):
        self.programs, self.port = find_programs(), free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="armwise-postgres-"))
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        if standby_of:
            copying = ("--write-recovery-conf", "--checkpoint=fast", "--no-sync")
            self._run("pg_basebackup", "-D", "data", "-d", standby_of.url("postgres"), *copying)
        else:
            self._run("initdb", "-D", "data", "-U", "armwise", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()

    def _run(self, program, *arguments):
        command = [self.programs / program, *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, capture_output=True)

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")

    def stop(self, mode="immediate"):
        self._run("pg_ctl", "-D", "data", "-m", mode, "-w", "stop")

    @contextmanager
    def stalled(self):
        """Every process of this server is stopped, on Linux. Its sockets stay open."""
        postmaster = int((self.folder / "data/postmaster.pid").read_text().split()[0])
        os.kill(postmaster, signal.SIGSTOP)
        children = [*map(int, Path(f"/proc/{postmaster}/task/{postmaster}/children").read_text().split())]
        try:
            for pid in children:
                os.kill(pid, signal.SIGSTOP)
            yield
        finally:
            for pid in (*children, postmaster):
                os.kill(pid, signal.SIGCONT)

    def remove(self):
        if (self.folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def url(self, database):
        return f"postgresql://armwise@127.0.0.1:{self.port}/{database}"

    def tool(self, program, *arguments):
        """Run a client program, such as pg_dump."""
        subprocess.run([self.programs / program, *arguments], check=True, capture_output=True)

    def new_database(self, options="", **defaults):
        """`defaults` are settings that the role gets in this database."""
        name = f"trial_{uuid.uuid4().hex}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
            for setting, value in defaults.items():
                connection.execute(f"ALTER ROLE armwise IN DATABASE {name} SET {setting} = '{value}'")
        return self.url(name)


def find_pgbouncer():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


class PgBouncer:
    """In transaction mode, on loopback, in front of a server. It lends its sessions in rotation."""

    def __init__(self, postgres, sessions=4, **settings):
        self.port, self._postgres = free_port(), postgres
        self._settings = {
            "listen_addr": "127.0.0.1",
            "listen_port": self.port,
            "unix_socket_dir": "",
            "auth_type": "any",
            "pool_mode": "transaction",
            "default_pool_size": sessions,
            "server_round_robin": 1,
            **settings,
        }

    def __enter__(self):
        file = self._postgres.folder / f"pgbouncer-{self.port}.ini"
        lines = [
            "[databases]",
            f"* = host=127.0.0.1 port={self._postgres.port} user=armwise",
            "[pgbouncer]",
            *(f"{name} = {value}" for name, value in self._settings.items()),
        ]
        file.write_text("\n".join(lines) + "\n")
        self._log = file.with_suffix(".log")
        with self._log.open("w") as log:
            self._process = subprocess.Popen([find_pgbouncer(), file], user=self._postgres.user, stderr=log)
        deadline = time.monotonic() + 30
        while "process up" not in self.log:
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.__exit__()
                raise AssertionError(self.log)
            time.sleep(0.01)
        return self

    def __exit__(self, *error):
        self._process.kill()
        self._process.wait()

    @property
    def log(self):
        return self._log.read_text()

    def before(self, url):
        """The address of the same database, through this pooler."""
        return url.replace(f":{self._postgres.port}/", f":{self.port}/")


class Proxy:
    """On loopback, in front of a server or a pooler. It can forget connections without closing them."""

    def __init__(self, postgres):
        self._target, self._listener = postgres.port, socket.create_server(("127.0.0.1", 0))
        self.port, self._sockets, self._forgotten = self._listener.getsockname()[1], [], set()

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *error):
        for each in (self._listener, *self._sockets):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def forget_connections(self):
        self._forgotten |= set(self._sockets)

    def lose_answers(self):
        self._forgotten |= set(self._sockets[1::2])

    def _accept(self):
        with suppress(OSError):
            while True:
                pair = self._listener.accept()[0], socket.create_connection(("127.0.0.1", self._target))
                self._sockets += pair
                for ends in (pair, pair[::-1]):
                    threading.Thread(target=self._relay, args=ends, daemon=True).start()

    def _relay(self, source, target):
        with suppress(OSError):
            while data := source.recv(2**16):
                if source not in self._forgotten:
                    target.sendall(data)
            target.shutdown(socket.SHUT_WR)
