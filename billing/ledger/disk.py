"""Whether Postgres has room to store more."""

from psycopg.errors import ConfigurationLimitExceeded, DiskFull

from billing.ledger.database import Database

FULL = "The disk that Postgres writes to is full. Make room on it."

_WRITE_A_TEMPORARY_FILE = "SELECT count(*) FROM unnest(array_fill(repeat('x', 1000), ARRAY[500]))"
"""Half a megabyte of rows, which Postgres spills to its disk when they do not fit in `work_mem`."""


async def is_full(database: Database) -> bool:
    """Test the disk with a temporary file, because a new row can fit in an existing page even on a full disk."""
    try:
        async with database.connection() as connection, connection.transaction():
            await connection.execute("SET LOCAL work_mem = '64kB'")
            await connection.execute(_WRITE_A_TEMPORARY_FILE)
    except DiskFull:
        return True
    except ConfigurationLimitExceeded:
        # A low `temp_file_limit` says nothing about the disk, and must not take the service out of use.
        return False
    return False
