"""Questions about runs: races, batches, statistics, bounds and exact distributions."""
