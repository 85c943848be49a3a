"""The product: rules, the ledger, and the actions that join them."""
