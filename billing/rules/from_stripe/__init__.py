"""Recording what Stripe reports."""
