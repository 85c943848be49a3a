"""A database belongs to one installation, and every process that uses it has to agree with that."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal

from pydantic import BaseModel

Mode = Literal["live", "shadow"]
LONG_SILENCE = timedelta(minutes=15)
"""A database that no process has touched for this long may be a copy from that long ago."""
_WEEK = timedelta(days=7)
_SEQUENCE_EPOCH = datetime(2026, 1, 1, tzinfo=UTC)
UNCONFIRMED_RESTORE = (
    "This database was restored or copied. Nothing is charged, sent or restricted until you run `dunning restored`. "
    "If this is a drill, do not run it."
)
_ACCEPT = "If the change is meant, run `dunning installation --accept` with these settings."


@dataclass(frozen=True)
class Identity:
    """The settings of one process. Keys are represented by their digests."""

    mode: Mode
    livemode: bool
    stripe_key: str
    secret_keys: tuple[str, ...]
    """The first key is the one that signs."""
    policies: str | None
    """This is None if there is no policy file."""
    policy_names: tuple[str, ...]
    seconds_per_day: float | None
    folder: str | None
    """The path of the process's data folder, if it has one."""


class Installation(BaseModel, extra="allow"):
    mode: Mode
    mode_changed_at: datetime | None = None
    livemode: bool
    account_id: str | None = None
    stripe_keys: tuple[str, ...] = ()
    """The keys that Stripe has confirmed belong to this account, so they need not be checked again."""
    secret_keys: tuple[str, ...]
    """Newest first."""
    has_policy_file: bool = False
    seconds_per_day: float | None = None
    place: str
    """The cluster, database and table where this record was last seen. Restoring a dump changes them."""
    folder: str | None = None
    """The data folder that this was last seen in. A copy of the folder has the same `place`."""
    unconfirmed_restore: bool = False
    """Whether the database has moved and `dunning restored` has not been run since. The restore may be a drill."""
    backup_at: datetime | None = None
    """When the service last ran before the backup was made. It is cleared when the restore is confirmed."""
    restored_at: datetime | None = None
    """The time of the last restore, or of the last start after a long silence."""
    surely_restored_at: datetime | None = None
    doubtful_starts: tuple[datetime, ...] = ()
    """The times of the latest known restore and each later start after a long silence, for a week, oldest first."""
    sequence_floor: int = 0

    @classmethod
    def of(cls, identity: Identity, place: str) -> "Installation":
        fields = {name: getattr(identity, name) for name in ("mode", "livemode", "secret_keys", "seconds_per_day")}
        return cls(**fields, has_policy_file=identity.policies is not None, place=place)

    def has_moved(self, place: str, folder: str | None) -> bool:
        return place != self.place or (None not in (folder, self.folder) and folder != self.folder)

    def record_restore(self, now: datetime) -> None:
        self.doubtful_starts, self.surely_restored_at = (), now
        self.record_silence(now)

    def record_silence(self, now: datetime) -> None:
        """Record a possible restore. The application may have seen sequence numbers that the ledger has lost.

        No team gets a webhook every second, so the seconds since 2026 exceed them all, and fit in 32 bits until 2094.
        """
        self.restored_at = now
        self.doubtful_starts = (*(at for at in self.doubtful_starts if now - at < _WEEK), now)
        self.sequence_floor = max(int((now - _SEQUENCE_EPOCH).total_seconds()), self.sequence_floor + 1)


def why_not_run(installation: Installation, identity: Identity) -> str | None:
    """Return why a process must stop, whether it is starting or already running."""
    if identity.livemode != installation.livemode:
        given, own = ("live", "test") if identity.livemode else ("test", "live")
        return f"DUNNING_STRIPE_API_KEY is a {given} key, and this database is of a {own} account. Each needs its own."
    if set(identity.secret_keys).isdisjoint(installation.secret_keys):
        return (
            "DUNNING_SECRET_KEY is not this installation's, and would break every pay link. "
            f"To rotate it, give the new and the old with a comma between. {_ACCEPT}"
        )
    if identity.seconds_per_day != installation.seconds_per_day:
        if installation.seconds_per_day is None:
            return "DUNNING_SECONDS_PER_DAY is set, and this database runs on the real clock. Use a new one."
        return "This database has run on a fast clock. Use a new one, or the same DUNNING_SECONDS_PER_DAY."
    if identity.mode != installation.mode:
        return (
            f"DUNNING_MODE is {identity.mode}, and this installation is in {installation.mode} mode. "
            "To switch, stop every api and worker, and start them again in the new mode."
        )
    return None


def why_not_start(installation: Installation, identity: Identity, named_by_teams: set[str]) -> str | None:
    """Return why a process must not start. Running processes are exempt, so that a change can be rolled out."""
    if installation.secret_keys[0] not in identity.secret_keys:
        return f"DUNNING_SECRET_KEY lacks the newest key. Give it first, with the old after a comma. {_ACCEPT}"
    if missing := sorted(named_by_teams - set(identity.policy_names)):
        return (
            f"Teams name the policy {missing[0]!r}, which DUNNING_POLICY_FILE lacks. "
            "Put it back, and move those teams to another before you remove it."
        )
    if installation.has_policy_file and identity.policies is None:
        return f"DUNNING_POLICY_FILE is not set, and this installation has a policy file. {_ACCEPT}"
    return None


def wrong_account(expected: str | None) -> str:
    own = f" ({expected})" if expected else ""
    return f"DUNNING_STRIPE_API_KEY is of another Stripe account than this database's{own}. {_ACCEPT}"
