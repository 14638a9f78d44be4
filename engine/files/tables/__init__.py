"""From a table of cells to cities. Most formats pass through here."""
