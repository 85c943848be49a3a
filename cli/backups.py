"""Backing up and restoring the ledger of a data folder."""

from pathlib import Path
from typing import Annotated

import typer

from billing import logs
from billing.installation.identity import UNCONFIRMED_RESTORE
from cli.output import Failed, out
from providers.data_folder.folder import DataFolder
from settings import Connections, load


def backup(file: Annotated[Path, typer.Argument(help="An earlier backup of this ledger is replaced.")]) -> None:
    _folder("pg_dump").back_up(file)
    out.print(f"The ledger is in {file}. Keep it on another machine, with .env and the policy file.")


def restore(file: Annotated[Path, typer.Argument(help="What `dunning backup` wrote.")]) -> None:
    folder = _folder("pg_restore, and then `dunning restored`")
    replaced = folder.restore(file)
    out.print(f"The ledger in {folder.path} is now that of {file}.")
    if replaced:
        out.print(f"The one before is kept in {replaced}. Delete it when you are sure.")
    out.print(UNCONFIRMED_RESTORE)


def _folder(otherwise: str) -> DataFolder:
    logs.configure("error")
    if folder := load(Connections).data_folder:
        return folder
    raise Failed(f"DUNNING_DATA_DIR is not set. With a Postgres of your own, use {otherwise}.")
