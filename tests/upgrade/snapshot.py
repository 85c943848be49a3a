"""What the recorder and the upgrade test share: a world that can stop and go on later, and the sandbox as JSON."""

import json
import re
from dataclasses import asdict, replace
from datetime import UTC, datetime, timedelta

from sandbox.courier import Courier
from sandbox.stripe.account import Bank
from sandbox.stripe.invoicing import Stripe
from tests.world.full import FullWorld

# Temporal's test server starts at the present and skips only forward, so a recording has to lie in the future.
FIRST_DAY = datetime(2100, 3, 1, 9, tzinfo=UTC)
CARD_EXPIRES = 2105
EXTRA_RECIPIENT, OWN_CLOSING = "accounts@paused.example", "Our billing team is happy to help."


class FutureWorld(FullWorld):
    """Stripe, Temporal and the service share one calendar, as in production, and it begins on `FIRST_DAY`."""

    async def restart(self, at=None, stripe=None, **settings):
        """`at` and `stripe` are in place before the service starts."""
        if at:
            self.clock = replace(self.clock, origin=FIRST_DAY, start=FIRST_DAY)
            await self.skip_to(at)
        if stripe:
            load_stripe(self, stripe)
        await super().restart(**settings)

    def date(self, day):
        return FIRST_DAY + timedelta(days=day)

    async def open_link(self, token):
        """The page's status, and what its buttons do."""
        page = await self.http.get(f"/pay/{token}")
        return {"status": page.status_code, "buttons": sorted(set(re.findall(r'action="[^"]*/(\w+)"', page.text)))}

    async def reconcile(self, task_queue):
        await self.temporal.client.execute_workflow("ReconcileWorkflow", id="reconcile", task_queue=task_queue)
        await self.settle()


def token_of(letter):
    return letter.pay_url.rpartition("/")[2]


def dump_stripe(world):
    """One object a line."""
    banks = [{"object": "bank", "id": id_} | asdict(bank) for id_, bank in world.stripe.banks.items()]
    balances = [world.stripe.cash_balance(id_) for id_, cash in world.stripe.cash.items() if cash]
    objects = [*world.stripe.by_id.values(), *banks, *balances]
    text = "".join(json.dumps(each, separators=(",", ":")) + "\n" for each in objects)
    return text.replace(world.url, "<service>").replace(world.sandbox.url, "<sandbox>")


def load_stripe(world, text):
    stripe, models = world.stripe, _models(world.stripe.clock)
    for line in text.replace("<service>", world.url).replace("<sandbox>", world.sandbox.url).splitlines():
        stored = json.loads(line)
        if stored["object"] == "bank":
            stripe.banks[stored["id"]] = Bank(**{key: stored[key] for key in stored.keys() - {"id", "object"}})
        elif stored["object"] == "cash_balance":
            stripe.cash[stored["customer"]].update(stored["available"])
        else:
            stripe.by_id[stored["id"]] = found = _laid_over(models.get(_kind(stored)), stored)
            stripe.of_kind[stored["object"]].append(found)


def _kind(found):
    return found["object"], found.get("type")


def _models(clock):
    """A new object of each kind, with every field that today's sandbox gives it. Events stay as they were sent."""
    stripe = Stripe(Courier(), clock)
    customer = stripe.add_customer()
    stripe.add_method(customer, kind="sepa_debit")
    card = stripe.add_method(customer, "insufficient_funds")
    stripe.renew(stripe.subscribe(customer, default_payment_method=card["id"]))
    stripe.start_checkout(customer["id"], "", "")
    text = json.dumps([each for each in stripe.by_id.values() if each["object"] != "event"])
    # A new field must not point at these objects, which the restored account does not have.
    for id_ in stripe.by_id:
        text = text.replace(f'"{id_}"', "null")
    return {_kind(model): model for model in json.loads(text)}


def _laid_over(model, stored):
    if isinstance(model, dict) and isinstance(stored, dict):
        new_fields = json.loads(json.dumps(model))
        return new_fields | {key: _laid_over(model.get(key), value) for key, value in stored.items()}
    if model and isinstance(model, list) and isinstance(stored, list):
        return [_laid_over(model[0], each) for each in stored]
    return stored


async def history_of(run):
    """Without the fields that name the machine that recorded it."""
    history = (await run.fetch_history()).to_json()
    return json.loads(re.sub(r'"(identity|stackTrace)": "(\\.|[^"\\])*"', r'"\1": ""', history))
