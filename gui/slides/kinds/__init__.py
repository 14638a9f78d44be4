"""One module for the slide of each kind of scene."""
