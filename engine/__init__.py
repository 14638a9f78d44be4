"""Everything that works without Qt."""

__version__ = "0.2.1"
