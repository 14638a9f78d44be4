"""Reading and writing cities, routes and presets, with one module a format."""
