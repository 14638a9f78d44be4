"""The Compare view: races and batches."""
