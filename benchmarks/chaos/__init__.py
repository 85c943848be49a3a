"""`make chaos`: several billing periods on real processes, while those are killed and the providers misbehave.

Each team lives one of the `fates`, under the `blows`. Then the `promises` are judged.
"""
