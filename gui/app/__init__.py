"""The shell: starting up, the main window, its menus and its views."""
