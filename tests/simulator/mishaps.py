"""What befalls the whole business. Each mishap says what it is, and plans its own end."""

import subprocess
from datetime import timedelta

from billing.sync import watchdog
from billing.sync.restoring import confirm_restore
from providers.data_folder.programs import postgres_programs
from tests.simulator import policies
from tests.simulator.records import on_terms
from tests.world import MAIL, PAY, STRIPE

MISHAPS = []


def mishap(do):
    MISHAPS.append(do)
    return do


def _hours(business):
    return business.random.choice([1, 6, 30, 70])


def _change_for(business, hours, holder, hides_events=True, **changes):
    before = {name: getattr(holder, name) for name in changes}

    async def put_back():
        for name, value in before.items():
            setattr(holder, name, value)

    for name, value in changes.items():
        setattr(holder, name, value)
    business.hinder_for(hours, put_back, hides_events=hides_events)


@mishap
async def stripe_is_down(business):
    hours, effect = _hours(business), business.random.choice([500, 429, 401, "hang_up"])
    business.fail_for(hours, STRIPE, effect)
    return f"Stripe answers {effect} for {hours} hours"


@mishap
async def stripes_answers_are_lost(business):
    effect = business.random.choice([500, "hang_up"])
    business.fail_for(100, business.random.choice([PAY, "(POST|DELETE) /v1/"]), effect, after_work=True, chance=0.6)
    return f"Stripe does the work and answers {effect}, for 100 hours"


@mishap
async def the_mail_provider_is_down(business):
    hours, effect = _hours(business), business.random.choice([503, "hang_up"])
    business.fail_for(hours, MAIL, effect, hides_events=False, after_work=effect == "hang_up")
    return f"The mail provider answers {effect} for {hours} hours"


@mishap
async def no_mail_arrives(business):
    hours, fate = business.random.choice([30, 100, 300]), business.random.choice(["bounced", "dropped"])
    _change_for(business, hours, business.world.mailbox, hides_events=False, usual_fate=fate)
    return f"All mail is {fate} for {hours} hours"


@mishap
async def mailboxes_die(business):
    dead = business.random.sample(business.customers, len(business.customers) // 3)
    for customer in dead:
        business.world.mailbox.fates |= dict.fromkeys(customer.recipients, "bounced")
    return f"The mailboxes of {', '.join(sorted(each.id for each in dead))} are gone for good"


@mishap
async def webhooks_go_astray(business):
    hours, lose = business.random.choice([30, 100, 200]), business.random.choice([0.3, 1])
    _change_for(business, hours, business.world.courier, lose=lose, repeat=0.3, reorder=True)
    return f"Webhooks are repeated and reordered for {hours} hours, and {lose:.0%} are lost"


@mishap
async def no_worker_runs(business):
    hours = business.random.choice([6, 70, 200])
    _change_for(business, hours, business.world, worker_runs=False)
    return f"No worker runs for {hours} hours"


@mishap
async def the_host_is_down(business):
    """It delays nothing but its own webhooks, so it excuses nothing."""
    hours, fault = business.random.choice([1, 6]), business.world.faults.add("/host/webhooks", 503)

    async def mend():
        business.world.faults.active.remove(fault)

    business.plan(timedelta(hours=hours), mend)
    return f"The host takes no webhooks for {hours} hours"


@mishap
async def a_restart(business):
    await business.restart()
    return "The service is restarted"


@mishap
async def another_policy(business):
    await business.restart(policies.draw(business.random))
    for customer in (each for each in business.customers if any(map(on_terms, each.unpaid))):
        business.await_reconciliation(customer)
    return f"The policy is now: {business.policy_file.text!r}"


@mishap
async def a_spell_in_shadow_mode(business):
    async def go_live():
        await business.restart(MODE="live")

    days = business.random.choice([1, 5, 20])
    await business.restart(MODE="shadow")
    business.hinder_for(24 * days, go_live, hides_events=False)
    return f"Shadow mode for {days} days"


def _postgres_tool(name, *arguments):
    subprocess.run([next(iter(postgres_programs().values())) / name, *arguments], check=True, capture_output=True)


@mishap
async def a_backup_is_restored(business):
    """Stripe and the service carry on in the hours that are lost. People wait, so that none of their work is lost."""
    if any(each.time.covers(business.now) for each in business.hindrances):
        return None
    world, hours = business.world, business.random.choice([1, 20])
    url, dump = world.given["DATABASE_URL"], world.folder / "backup"

    async def restore():
        await world.stop()
        _postgres_tool("pg_restore", "--clean", "--single-transaction", f"--dbname={url}", dump)
        await business.restart()
        await confirm_restore(world.billing)
        business.write(None, "The backup is restored")
        # Nobody loses access in the day after a restore, and a notice from the lost hours may be sent again.
        business.hinder_for(24, nothing_to_mend, hides_events=False)
        for customer in business.customers:
            customer.expect_nothing()
            business.judge.mail.forgive_bounces(customer)

    async def nothing_to_mend():
        pass

    await world.settle()
    _postgres_tool("pg_dump", "--format=custom", "--compress=0", f"--file={dump}", url)
    business.postpone_plans(timedelta(hours=hours, minutes=1))
    business.plan(timedelta(hours=hours), restore)
    return f"A backup is made, which is restored {hours} hours later"


@mishap
async def a_row_is_damaged(business):
    if not (whole := [each for each in business.customers if each.in_trouble and not (each.erased or each.damaged)]):
        return None
    customer, sql = business.random.choice(whole), "UPDATE teams SET cards = %(cards)s WHERE id = %(id)s"
    (row,) = await business.world.sql("SELECT cards::text FROM teams WHERE id = %(id)s", id=customer.id)

    async def repair():
        await business.world.sql(sql, cards=row.cards, id=customer.id)
        await watchdog.reload_repaired_teams(business.world.billing)
        customer.damaged = False

    await business.world.sql(sql, cards='"nonsense"', id=customer.id)
    customer.damaged = customer.behind = True
    business.hinder_for(100, repair, customer)
    return f"The row of {customer.id} is damaged for 100 hours"
