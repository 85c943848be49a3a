"""Alembic's entry point. `billing.ledger.schema` hands it the connection."""

from alembic import context

from billing.ledger.tables import TeamRow

context.configure(connection=context.config.attributes["connection"], target_metadata=TeamRow.metadata)
context.run_migrations()
