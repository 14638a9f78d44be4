"""The scenes of the lectures that ship. A test checks each claim against the run that it shows."""
