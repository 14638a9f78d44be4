"""Messages, folders, files on disk and background tasks. Nothing here knows of cities."""
