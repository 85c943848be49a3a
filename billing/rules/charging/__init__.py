"""Rules for whether to charge an invoice, which payment method to use, and how to record the result."""
