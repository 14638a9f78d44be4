"""One module for each kind of scene: its fields, its part of a file, and its show."""
