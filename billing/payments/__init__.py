"""Taking money: one action charges, and the others ask it to."""
