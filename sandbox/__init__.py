"""A local Stripe and mailbox, embedded Postgres and Temporal, and the demo. Production never imports it."""
