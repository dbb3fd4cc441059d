"""Sharing out missiles that cannot miss."""

from collections import Counter
from typing import TYPE_CHECKING

from msgspec.structs import replace

from battlearena.pf2e.abilities.language.aims import Chosen
from battlearena.pf2e.abilities.language.harm import Harm
from battlearena.pf2e.abilities.language.magic import Barrage
from battlearena.pf2e.abilities.language.senses import CanSee
from battlearena.pf2e.abilities.terms import Formula
from battlearena.pf2e.combat.aiming import candidates
from battlearena.pf2e.combat.frames import FightFrame, Scene
from battlearena.pf2e.combat.interpreter import interprets
from battlearena.pf2e.combat.minds.restraint import allowed
from battlearena.pf2e.combat.options import Choice
from battlearena.pf2e.combat.reactions import Befall
from battlearena.pf2e.combat.state import Combatant, FightState

if TYPE_CHECKING:
    from battlearena.pf2e.combat.fight import Fight

BARRAGE = "barrage"
"""The tag of their damage."""


def in_range(state: FightState, effect: Barrage, scene: Scene) -> list[Combatant]:
    who = state.combatants[scene.source]
    seen = candidates(state, who, Chosen((CanSee(),), effect.range), scene.name)
    return [foe for foe in seen if allowed(state, who, scene.name, scene.traits, (foe.id,))]


@interprets(Barrage, needs_target=False)
def _barrage(fight: "Fight", effect: Barrage, scene: Scene, source: Combatant, target: Combatant) -> None:
    fight.push(AimMissile(effect, scene))


class AimMissile(FightFrame, frozen=True):
    effect: Barrage
    scene: Scene
    aimed: tuple[int, ...] = ()

    def run(self, fight: "Fight") -> None:
        who = fight.state.combatants[self.scene.source]
        foes = in_range(fight.state, self.effect, self.scene)
        prompt = f"Whom does missile {len(self.aimed) + 1} of {self.effect.missiles} strike?"
        fight.offer(self, who, "target", prompt, [Choice(str(f.id), f.name, targets=(f.id,)) for f in foes])

    def answer(self, fight: "Fight", option: Choice) -> None:
        aimed, damage = self.aimed + option.targets, self.effect.damage
        if len(aimed) < self.effect.missiles:
            fight.push(replace(self, aimed=aimed))
            return
        one, scene = damage.formula, replace(self.scene, traits=(*self.scene.traits, BARRAGE))
        for target, count in reversed(Counter(aimed).items()):
            bonus = count * one.bonus + self.effect.bonus
            together = replace(damage, formula=Formula(count * one.count, one.sides, bonus))
            fight.push(Befall((Harm((together,)),), replace(scene, target=target), aimed=True))
