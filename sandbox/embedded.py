"""Postgres, PgBouncer and Temporal without Docker, each in a temporary folder."""

import os
import pwd
import secrets
import shutil
import signal
import subprocess
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from providers.data_folder import postgres, temporal
from providers.data_folder.processes import DidNotStart, accepts, free_port
from providers.data_folder.programs import postgres_programs, within_reach
from sandbox.processes import Process


def _hand_over(home: Path) -> dict[str, Any]:
    """Neither Postgres nor PgBouncer will run as root. Returns whom to run as, who then owns this folder."""
    home.chmod(0o700)
    if os.geteuid() != 0:
        return {}
    nobody = pwd.getpwnam("nobody")
    for path in (home, *home.iterdir()):
        os.chown(path, nobody.pw_uid, nobody.pw_gid)
    home.parent.chmod(0o711)
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


class Postgres(Process):
    stop_signal = signal.SIGINT

    def __init__(self, folder: Path, *, durable: bool = True) -> None:
        home, port, password = folder / "postgres", free_port(), secrets.token_hex(16)
        home.mkdir()
        (home / "password").write_text(password)
        who = _hand_over(home)
        preferred = next(iter(postgres_programs().values()))
        self.programs = programs = within_reach(preferred, folder / "programs")
        initdb = [str(programs / "initdb"), "-D", "data", "-U", "dunning", "-E", "UTF8", "--no-locale", "--no-sync"]
        made = subprocess.run(
            [*initdb, "-A", "md5", "--pwfile", "password"], cwd=home, capture_output=True, text=True, **who
        )
        if made.returncode:
            raise DidNotStart(f"initdb failed: {made.stderr.strip()}")

        options = {"listen_addresses": "127.0.0.1", "port": port, "unix_socket_directories": "", "fsync": durable}
        if not durable:
            # Tests have small tables, for which planning a statement takes longer than running it.
            options["plan_cache_mode"] = "force_generic_plan"
            options |= {"synchronous_commit": False, "full_page_writes": False}
        command = [str(programs / "postgres"), "-D", "data", *(f"--{name}={value}" for name, value in options.items())]
        self._server = f"postgresql://dunning:{password}@127.0.0.1:{port}"
        super().__init__("postgres", command, home, lambda: postgres.answers(self.url()), **who)

    def url(self, database: str = "postgres") -> str:
        return f"{self._server}/{database}"


class PgBouncer(Process):
    """In transaction mode, in front of one database. It takes its sessions in turn."""

    PROGRAM = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")

    def __init__(self, folder: Path, database_url: str) -> None:
        if self.PROGRAM is None:
            raise DidNotStart("The `pgbouncer` program was not found.")
        home, port, server = folder / "pgbouncer", free_port(), urlsplit(database_url)
        home.mkdir()
        (home / "users").write_text(f'"{server.username}" "{server.password}"\n')
        (home / "pgbouncer.ini").write_text(
            f"[databases]\n* = host={server.hostname} port={server.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = md5\nauth_file = users\npool_mode = transaction\nserver_round_robin = 1\n"
        )
        self.url = database_url.replace(f":{server.port}/", f":{port}/")
        super().__init__("pgbouncer", [self.PROGRAM, "pgbouncer.ini"], home, lambda: accepts(port), **_hand_over(home))


class Temporal(Process):
    def __init__(self, folder: Path, ui_port: int = 0) -> None:
        port, ui_port = free_port(), free_port(ui_port)
        self.address, self.ui_url = f"127.0.0.1:{port}", f"http://127.0.0.1:{ui_port}"
        command = temporal.command(folder / "temporal.db", port, ui_port)
        super().__init__("temporal", command, folder, lambda: accepts(port) and accepts(ui_port))
