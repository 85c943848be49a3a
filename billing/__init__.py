"""The billing rules, the ledger, and the actions that connect them."""
