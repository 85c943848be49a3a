"""Reports for operators and finance, built from the ledger or from Stripe's records."""
