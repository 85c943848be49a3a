#!/bin/sh
# Creates or upgrades Temporal's two databases, for docker-compose.yml.
set -eu

prepare() {
  tool="temporal-sql-tool --plugin postgres12 --endpoint postgres --port 5432 --user dunning --database $1"
  versions="/etc/temporal/schema/postgresql/v12/$2/versioned"
  # Upgrading fails only where there is no schema yet, so an existing one is never set up again.
  $tool update-schema -d "$versions" 2>/dev/null && return
  $tool create
  $tool setup-schema -v 0.0
  $tool update-schema -d "$versions"
}

prepare temporal temporal
prepare temporal_visibility visibility
