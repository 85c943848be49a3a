"""Seeded months of a business, played through the production actions on the light world.

`business` turns the calendar, `acts` and `mishaps` are what everybody does, and `judge` looks for harm after each
moment. The judge knows only Stripe's records, the mailbox, the API and the policy file. It imports no rule.
"""
