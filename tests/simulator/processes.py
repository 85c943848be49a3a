"""Playing many seeds in several processes, each seed on a database of its own."""

import gc
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import psycopg
import uvloop

from billing import logs
from billing.ledger import schema
from sandbox.embedded import Postgres
from tests.simulator import ordinary
from tests.simulator.play import play
from tests.simulator.trace import comparable


def results(options, seeds):
    with tempfile.TemporaryDirectory(prefix="dunning-") as folder, Postgres(Path(folder), durable=False) as server:
        server.wait_until_ready()
        with psycopg.connect(server.url(), autocommit=True) as admin:
            admin.execute("CREATE DATABASE migrated")
        schema.migrate(server.url("migrated"))
        with ProcessPoolExecutor(options.jobs) as pool:
            yield from pool.map(partial(_play, server.url(""), options), seeds)


def _play(server_url, options, seed):
    logs.configure("error")
    gc.freeze()
    gc.set_threshold(20_000)
    with psycopg.connect(f"{server_url}postgres", autocommit=True) as admin, tempfile.TemporaryDirectory() as folder:
        admin.execute(f"CREATE DATABASE seed_{seed} TEMPLATE migrated")
        url = f"{server_url}seed_{seed}"
        if options.ordinary:
            result = uvloop.run(ordinary.play(seed, url, Path(folder)))
        else:
            traced = bool(options.traces)
            result = uvloop.run(play(seed, url, Path(folder), options.expect, options.lines, traced, days=options.days))
            if traced:
                options.traces.mkdir(parents=True, exist_ok=True)
                (options.traces / f"{seed}.txt").write_text("\n".join(comparable(result.trace)))
        admin.execute(f"DROP DATABASE seed_{seed} WITH (FORCE)")
    return result
