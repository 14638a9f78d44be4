"""Scenes: their files, their rehearsal, and the playing of a lecture from cue to cue."""
