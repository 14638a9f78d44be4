"""From a file, pasted text or an example's name to cities. `loading.py` is the way in."""
