"""The folder that DUNNING_DATA_DIR names. Only `create` and `restore` make a ledger in it."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from billing.installation.clock import wall
from billing.ledger import schema
from billing.logs import log
from providers.data_folder import postgres, temporal
from providers.data_folder.locks import locked
from providers.data_folder.processes import DidNotStart, Process

_LONGEST_PATH = 84
"""The longest folder path, in bytes, that leaves room for the socket's name in a socket address on Linux."""
_UPGRADE_DUMPS = 2
"""How many dumps from before upgrades are kept."""
_NOT_DATA = {"lost+found", "draft", "postgres.log"}
"""Files that an otherwise empty folder may hold: those of a new disk, and those left by an interrupted `create`."""


class Unusable(Exception):
    """The data folder or a backup cannot be used. The message names the setting or the file, and the cause."""


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        self.postgres, self.temporal = self.path / "postgres", self.path / "temporal"
        self.database_url, self.temporal_address = postgres.url(self.postgres), temporal.address(self.temporal)

    @property
    def exists(self) -> bool:
        with self._folder_errors():
            return (self.postgres / "PG_VERSION").exists()

    @property
    def location(self) -> str | None:
        """The path and inode, which tell this folder from a copy, even one at the same path on another disk."""
        return f"{self.path}:{self.postgres.stat().st_ino}" if self.exists else None

    @property
    def is_served(self) -> bool:
        return self.exists and postgres.listens(self.postgres)

    def create(self) -> None:
        """Create the folder with an empty database. A failure leaves no partial database."""
        if self.exists:
            raise self.unusable("It holds a ledger already.")
        self._require_empty()
        with self._folder_errors(), self._new_ledger():
            pass

    @contextmanager
    def ledger(self) -> Iterator[str]:
        """Yield the database's URL. If `serve` is not running, Postgres runs until the block ends."""
        self.require_ledger()
        with ExitStack() as exits:
            if not self.is_served:
                with self._folder_errors():
                    exits.enter_context(self._locked())
                    exits.enter_context(postgres.running(self.postgres))
            yield self.database_url

    @contextmanager
    def servers(self) -> Iterator[tuple[Process, temporal.Server]]:
        """Run Postgres and Temporal for `serve`."""
        self.require_ledger()
        with ExitStack() as exits:
            with self._folder_errors():
                exits.enter_context(self._locked())
                started = (
                    exits.enter_context(postgres.running(self.postgres)),
                    exits.enter_context(temporal.running(self.temporal)),
                )
            yield started

    def migrate(self) -> None:
        """Migrate the schema. An older one is dumped first, so that the upgrade can be rolled back."""
        with self.ledger() as url:
            if version := schema.earlier_version(url):
                with self._dumping_to(file := self.path / f"before-upgrade-from-{version}.dump"):
                    pass
                log.info("dumped_before_migrating", file=str(file))
            schema.migrate(url)
        for old in sorted(self.path.glob("before-upgrade-from-*.dump"))[:-_UPGRADE_DUMPS]:
            old.unlink()

    def back_up(self, file: Path) -> None:
        """Dump the ledger to a file.

        An existing file is replaced only if it is a backup of the same ledger, so that an empty ledger never overwrites
        the real one's backup.
        """
        with self.ledger(), self._dumping_to(file) as draft:
            if not file.exists():
                return
            if not _is_dump(file):
                raise DidNotStart("It exists, and is not a backup. Choose another name.")
            if postgres.installed_at(self.postgres, file) != postgres.installed_at(self.postgres, draft):
                raise DidNotStart(
                    f"It is a backup of another ledger than the one in {self.path}, so it was not replaced. "
                    "Check that the right disk is mounted, or choose another name."
                )

    @contextmanager
    def _dumping_to(self, file: Path) -> Iterator[Path]:
        """Dump to a temporary file and yield it, then rename it to `file`. Only its owner can read it."""
        with _file_errors(file), TemporaryDirectory(dir=file.parent, prefix=".dunning-") as scratch:
            draft = Path(scratch) / "dump"
            draft.touch(mode=0o600)
            with draft.open("wb") as into:
                postgres.dump(self.postgres, into)
            yield draft
            _flush(draft)
            draft.rename(file)
            _flush(file.parent)

    def restore(self, file: Path) -> Path | None:
        """Restore a backup, and return where the ledger that it replaced is kept, if there was one."""
        with _file_errors(file):
            if not _is_dump(file):
                raise DidNotStart("It is not a file that `dunning backup` wrote.")
        if not (self.exists or (self.path / "temporal.log").exists()):  # A used folder may have lost its ledger.
            self._require_empty()
        replaced = self.path / f"postgres.until-{wall():%Y%m%d-%H%M%S}" if self.postgres.exists() else None
        with self._folder_errors(), self._new_ledger() as draft:
            with postgres.running(draft), _file_errors(file), file.open("rb") as dumped:
                postgres.load(draft, dumped)
                if schema.stored_version(url := postgres.url(draft)) is None:
                    raise DidNotStart("It holds no ledger.")
                schema.migrate(url)
            if self.temporal.exists():
                shutil.rmtree(self.temporal)  # Its runs have timers that belong to the old ledger.
            if replaced:
                self.postgres.rename(replaced)
        return replaced

    def require_served(self) -> None:
        self.require_ledger()
        if not self.is_served:
            raise self.unusable("`dunning serve` is not running on it. Start that first.")

    def unusable(self, why: str) -> Unusable:
        return Unusable(f"DUNNING_DATA_DIR ({self.path}): {why}")

    def require_ledger(self) -> None:
        if not self.exists:
            raise self.unusable(
                "It holds no ledger. Check that its disk is mounted and that the setting is right. "
                "If the ledger is lost, use `dunning restore`."
            )

    def _require_empty(self) -> None:
        with self._folder_errors():
            if self.path.exists() and {each.name for each in self.path.iterdir()} - _NOT_DATA:
                raise self.unusable("It holds other files. Choose a new or an empty folder.")

    @contextmanager
    def _new_ledger(self) -> Iterator[Path]:
        """Yield a temporary database folder, which then becomes the ledger in one rename."""
        draft = self.path / "draft"
        with ExitStack() as undo:
            if len(bytes(self.path)) > _LONGEST_PATH or "," in str(self.path):
                raise DidNotStart(f"Postgres's socket needs a path of at most {_LONGEST_PATH} bytes, with no comma.")
            if not self.path.exists():
                self.path.mkdir(mode=0o700)
                undo.callback(shutil.rmtree, self.path)
            with self._locked():
                try:
                    shutil.rmtree(draft, ignore_errors=True)
                    postgres.initialise(draft)
                    yield draft
                    draft.rename(self.postgres)
                finally:
                    shutil.rmtree(draft, ignore_errors=True)
            undo.pop_all()
            _flush(self.path)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        if self.path.stat().st_uid != os.geteuid():
            raise DidNotStart("It belongs to another user. Run this as that user.")
        with locked(self.path, 0, "It is in use, by `dunning serve` or another command. Stop that first."):
            self.path.chmod(0o700)
            yield

    @contextmanager
    def _folder_errors(self) -> Iterator[None]:
        try:
            yield
        except (DidNotStart, OSError) as error:
            file = getattr(error, "filename", None) or self.path
            where = "" if Path(file) == self.path else f"{file}: "
            raise self.unusable(where + _cause(error)) from None


@contextmanager
def _file_errors(file: Path) -> Iterator[None]:
    try:
        yield
    except (DidNotStart, OSError) as error:
        raise Unusable(f"{file}: {_cause(error)}") from None


def _cause(error: Exception) -> str:
    return f"{error.strerror}." if isinstance(error, OSError) else str(error)


def _is_dump(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(5) == b"PGDMP"


def _flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
