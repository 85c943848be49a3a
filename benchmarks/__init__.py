"""Speed, each figure beside its comparison from the same run; and the chaos run."""
