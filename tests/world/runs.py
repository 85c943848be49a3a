"""A stand-in for `workflows/dunning.py`. Only a signal or its own timer wakes a run, so a lost signal shows."""

from dataclasses import replace

from billing import steps
from billing.installation.capacity import ImpatientMailer
from billing.ledger import outbox
from billing.ledger.unloadable import Unloadable
from billing.rules.records import Step
from billing.rules.records.policy import DAY
from billing.rules.refusal import Refused
from billing.rules.update import START
from providers.temporal.runs import LEASE

MOST_SIGNALS = 100_000
MOST_STEPS = 100
"""Of one run, one after another, without a sleep."""


class Runs:
    def __init__(self, clock):
        self._clock = clock
        self.asleep = {}
        """The step that each run is waiting for, by team. A team with none has no run."""
        self.after_step = None
        """Awaited with the team's id and the kind of step, after each activity."""
        self._woken, self._working, self._event_ids = set(), set(), {}

    def next_wake(self):
        """The earliest timer, or None."""
        return min((step.due_at for step in self.asleep.values()), default=None)

    async def take_signals(self, billing):
        """Empty the outbox of its signals, and return how many there were."""
        signals = await outbox.claim(billing.database, "run", MOST_SIGNALS, self._clock.real(), LEASE)
        for signal in sorted(signals, key=lambda each: (each.created_at, each.correlation_id or "")):
            if signal.name != START or not (signal.team_id in self.asleep or signal.team_id in self._working):
                self._woken.add(signal.team_id)
            if signal.correlation_id:
                self._event_ids[signal.team_id] = signal.correlation_id
        await outbox.remove(billing.database, [signal.id for signal in signals])
        return len(signals)

    async def work(self, billing):
        """Let each run that is woken or due go on until it sleeps or ends. Returns their teams."""
        now = self._clock.now()
        team_ids = sorted(
            self._woken.union(id_ for id_, step in self.asleep.items() if step.due_at <= now) - self._working
        )
        for team_id in team_ids:
            self._working.add(team_id)
            try:
                await self._run(billing, team_id)
            finally:
                self._working.discard(team_id)
        return team_ids

    async def _run(self, billing, team_id):
        step = self.asleep.pop(team_id, None)
        for _ in range(MOST_STEPS):
            if step and step.due_at <= self._clock.now():
                step = await self._take(billing, team_id, step.kind)
            elif team_id in self._woken:
                step = await self._take(billing, team_id, "review")
            elif step:
                self.asleep[team_id] = step
                return
            else:
                self._event_ids.pop(team_id, None)
                return
        raise AssertionError(f"The run of {team_id} does not come to rest. After {MOST_STEPS} steps, next is {step}.")

    async def _take(self, billing, team_id, kind):
        # Every activity reads the ledger afresh, so it answers all the signals that came before it.
        self._woken.discard(team_id)
        in_a_run = replace(
            billing,
            mailer=ImpatientMailer(billing.mailer),
            correlation_id=self._event_ids.get(team_id),
            run_notes=[],
            run_of=team_id,
        )
        try:
            account = await steps.take(in_a_run, team_id, kind)
        except Refused:
            return None
        except Unloadable:
            # Temporal tries again every 30 seconds, which would be too slow to play.
            return Step(due_at=self._clock.now() + DAY / 4, summary="Review the case")
        if self.after_step:
            await self.after_step(team_id, kind)
        return account.team.next_step
