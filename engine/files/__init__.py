"""Reading and writing, with one module a format. `reading.py` and `saving.py` are the ways in."""
