"""One module for each family of formats that can be written."""
