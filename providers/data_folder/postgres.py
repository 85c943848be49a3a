"""A Postgres that only its folder's owner can reach: it has no port, and its socket is inside the folder."""

import os
import pwd
import re
import signal
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import quote

import psycopg

from providers.data_folder.locks import vacated
from providers.data_folder.processes import DidNotStart, Process
from providers.data_folder.programs import postgres_programs, within_reach

SOCKET = ".s.PGSQL.5432"
_OPTIONS = {
    "listen_addresses": "",
    "port": "5432",
    "unix_socket_directories": ".",
    "unix_socket_permissions": "0700",
    "fsync": "on",
    "synchronous_commit": "on",
    "full_page_writes": "on",
}
"""These are passed on the command line, so that editing postgresql.conf cannot override them."""
_TUNING = "shared_buffers = 32MB\nmax_wal_size = 256MB\njit = off\nlog_checkpoints = off\n"
_NO_ACCOUNT = 65529
"""The user id that root runs Postgres as. Debian and systemd leave it unassigned, while `nobody` may be shared."""
_COPIES = Path("/var/cache/dunning")
_RECOVERY = 600
"""How many seconds startup may take. After a crash, Postgres first replays its write-ahead log."""


class Server(Process):
    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave.


def url(home: Path) -> str:
    return f"postgresql://dunning@{quote(str(home), safe='')}:5432/postgres"


def listens(home: Path) -> bool:
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(str(home / SOCKET)) == 0


def programs_for(home: Path) -> Path:
    major, found = (home / "PG_VERSION").read_text().strip(), postgres_programs()
    if major not in found:
        raise DidNotStart(
            f"It was made by Postgres {major}, and this machine has {' and '.join(found)}. Put the programs of {major} "
            "on PATH. To change version, use `dunning backup` with the old, and `dunning restore` with the new."
        )
    return found[major]


def initialise(home: Path) -> None:
    home.mkdir(mode=0o700)
    initdb = within_reach(next(iter(postgres_programs().values())), _COPIES) / "initdb"
    with vacated(home) as lock:
        # Unlike the server, initdb needs a user with a name.
        seen_as, how = _give_folder_to_user(home, lock, pwd.getpwnam("nobody").pw_uid)
        options = ["--username=dunning", "--encoding=UTF8", "--no-locale", "--data-checksums"]
        made = subprocess.run(
            [initdb, "-D", seen_as, *options, "--auth-local=trust", "--auth-host=reject"],
            cwd="/", capture_output=True, text=True, **how,
        )  # fmt: skip
    if made.returncode:
        raise DidNotStart(f"initdb failed: {made.stderr.strip()}")
    with (home / "postgresql.conf").open("a") as configuration:
        configuration.write(_TUNING)


@contextmanager
def running(home: Path) -> Iterator[Process]:
    postgres = within_reach(programs_for(home), _COPIES) / "postgres"
    with vacated(home) as lock:
        if listens(home):
            raise DidNotStart(f"A Postgres that was started by hand uses {home}. Stop it, and try again.")
        # After a power cut, other processes may have these ids, and Postgres would mistake them for a live server.
        for stale in ("postmaster.pid", f"{SOCKET}.lock"):
            (home / stale).unlink(missing_ok=True)
        seen_as, how = _give_folder_to_user(home, lock, _NO_ACCOUNT)
        command = [str(postgres), "-D", seen_as, *(f"--{name}={value}" for name, value in _OPTIONS.items())]
        with Server("postgres", command, home.parent, lambda: answers(url(home)), cwd="/", **how) as server:
            server.wait_until_ready(_RECOVERY)
            yield server


def dump(home: Path, into: BinaryIO) -> None:
    _client(home, "pg_dump", f"--dbname={url(home)}", "--format=custom", stdout=into)


def load(home: Path, dumped: BinaryIO) -> None:
    options = ("--no-owner", "--no-privileges", "--single-transaction")
    _client(home, "pg_restore", f"--dbname={url(home)}", *options, stdin=dumped)
    with psycopg.connect(url(home)) as connection:
        connection.execute("ANALYZE")


def installed_at(home: Path, dumped: Path) -> datetime | None:
    """Return when the ledger in a dump was first migrated, which tells one ledger from another."""
    with dumped.open("rb") as stream:
        rows = _client(
            home, "pg_restore", "--data-only", "--table=marks", "--file=-", stdin=stream, stdout=subprocess.PIPE
        )
    found = re.search(r"^installed\t(.+)$", rows, re.MULTILINE)
    return datetime.fromisoformat(found[1]) if found else None


def _client(home: Path, name: str, *options: str, **streams: Any) -> str:
    command = [str(programs_for(home) / name), *options]
    ran = subprocess.run(command, stderr=subprocess.PIPE, text=True, env={}, **streams)
    if ran.returncode:
        raise DidNotStart(ran.stderr.strip().partition("\n")[0] or f"{name} was killed.")
    return ran.stdout or ""


def answers(address: str) -> bool:
    try:
        psycopg.connect(address).close()
    except psycopg.OperationalError:
        return False
    return True


def _give_folder_to_user(home: Path, lock: int, user: int) -> tuple[str, dict[str, Any]]:
    """Return the path that Postgres should use for its folder, and process options that pass it none of our keys.

    Postgres refuses to run as root, so root makes `user` the folder's owner. That user cannot enter the parent folders,
    and reaches this one through the open file descriptor.
    """
    how = {"pass_fds": [lock], "env": {"PATH": os.defpath}}
    if os.geteuid() != 0:
        return str(home), how
    if home.stat().st_uid != user:
        for path in (*home.rglob("*"), home):
            os.chown(path, user, user, follow_symlinks=False)
    return f"/proc/self/fd/{lock}", how | {"user": user, "group": user, "extra_groups": []}
