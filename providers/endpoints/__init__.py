"""The webhook endpoints that `dunning setup` manages at Stripe, SendGrid and Resend."""
