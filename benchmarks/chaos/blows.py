"""What goes wrong around the service: providers that misbehave, and processes that die."""

import asyncio
import random
import signal
import time
from collections import Counter

from sandbox.server import Sandbox
from sandbox.stack import Stack

PAY, SEND = r"POST /v1/invoices/.*/pay", "POST /v3/mail/send"


def misbehave(sandbox: Sandbox) -> None:
    faults, courier = sandbox.faults, sandbox.courier
    faults.latency, courier.repeat, courier.reorder = 0.04, 0.2, True
    sandbox.mailbox.usual_fate = "delivered"
    for effect in ("hang_up", 500):
        faults.add(PAY, effect, after_work=True, chance=0.05)
    for effect in ("hang_up", 429, 500):
        faults.add(" /v1/", effect, chance=0.02)
    faults.add(SEND, "hang_up", after_work=True, chance=0.03)
    faults.add(SEND, 500, chance=0.03)


async def strike(
    system: Stack, hands: asyncio.Lock, chance: random.Random, pause: float, seconds: float
) -> Counter[str]:
    """Kill the processes in turn for so many `seconds`, each at least once. Returns how many of each kind died."""
    victims = [system.workers[0], system.apis[0], system.postgres, system.workers[1], system.temporal, system.apis[1]]
    killed, calm_at = Counter[str](), time.monotonic() + seconds
    while time.monotonic() < calm_at or killed.total() < len(victims):
        await asyncio.sleep(chance.uniform(0.5, 1.5) * pause)
        victim = victims[killed.total() % len(victims)]
        killed[victim.name.partition("-")[0]] += 1
        # SIGQUIT is Postgres's crash: it stops every backend with no checkpoint.
        async with hands:
            await victim.restart(signal.SIGQUIT if victim is system.postgres else signal.SIGKILL, chance.uniform(0, 2))
    return killed
