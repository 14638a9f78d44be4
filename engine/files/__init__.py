"""Reading and writing cities and routes."""
