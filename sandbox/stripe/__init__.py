"""A stateful Stripe that speaks real HTTP. It models only what the product calls."""
