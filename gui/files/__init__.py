"""Opening, saving and recovering, with their dialogs."""
