"""A run, its interventions, its snapshots and its result."""
