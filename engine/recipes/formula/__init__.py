"""A typed cooling formula. It is parsed here, and never evaluated as Python."""
