"""Playing a run for someone to watch: pace, snapshots and the way back in time."""
