"""Questions about many teams at once. They read the ledger and change nothing."""
