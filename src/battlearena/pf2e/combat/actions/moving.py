"""The move actions."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from battlearena.pf2e.abilities.language.actions import action_tag
from battlearena.pf2e.abilities.skill_actions import FALL_PRONE
from battlearena.pf2e.abilities.terms import Condition
from battlearena.pf2e.combat import conditions
from battlearena.pf2e.combat.actions.base import Action, Cost, Outlook
from battlearena.pf2e.combat.frames import Deed, Scene
from battlearena.pf2e.combat.interpreter import Perform
from battlearena.pf2e.combat.motion.going import Gait, Going, gaits
from battlearena.pf2e.combat.motion.hindrances import bars_the_way
from battlearena.pf2e.combat.motion.movement import ChooseDestination
from battlearena.pf2e.combat.motion.provoking import moved_in_place
from battlearena.pf2e.combat.options import Choice
from battlearena.pf2e.combat.state import Combatant, FightState

if TYPE_CHECKING:
    from battlearena.pf2e.combat.fight import Fight


def going_by(state: FightState, who: Combatant, gait: Gait) -> Going:
    return Going(gait, gaits(state, who)[gait], provokes=gait != "step")


class Go(Action):
    traits = ("move",)

    def __init__(self, gait: Gait) -> None:
        self.gait, self.id, self.name = gait, gait, gait.title()

    def possible(self, outlook: Outlook) -> bool:
        return self.gait in outlook.gaits

    def begin(self, fight: "Fight", who: Combatant, entry: Choice, cost: Cost) -> None:
        fight.push(
            ChooseDestination(
                who.id, going_by(fight.state, who, self.gait), Deed(self.name, cost, self.traits)
            )
        )


class TumbleThrough(Action):
    id, name, traits = "tumble", "Tumble Through", ("move",)
    prompt = "Through whose space?"

    def aims(self, outlook: Outlook, entry: Choice) -> Iterator[Choice]:
        feet = outlook.gaits.get("stride") or outlook.gaits.get("fly", 0)
        for foe, apart in outlook.foes:
            # Its space is difficult terrain, and there must be movement left to leave it.
            if apart + 10 <= feet and foe.space.z >= 0 and bars_the_way(outlook.state, foe, outlook.who):
                yield Choice(str(foe.id), foe.name, targets=(foe.id,))

    def commit(self, fight: "Fight", who: Combatant, aim: Choice, cost: Cost) -> None:
        gait: Gait = "stride" if "stride" in gaits(fight.state, who) else "fly"
        going = going_by(fight.state, who, gait)._replace(tumbling=aim.targets[0])
        fight.push(ChooseDestination(who.id, going, Deed(self.name, cost, self.traits)))


class Stand(Action):
    id, name, traits = "stand", "Stand", ("move",)

    def possible(self, outlook: Outlook) -> bool:
        held = Condition.IMMOBILIZED in outlook.who.conditions
        return Condition.PRONE in outlook.who.conditions and not held

    def resolve(self, fight: "Fight", who: Combatant, aim: Choice) -> None:
        conditions.relieve(fight, who, Condition.PRONE)
        moved_in_place(fight, who)


class DropProne(Action):
    id, name, traits = "drop-prone", "Drop Prone", ("move",)

    def possible(self, outlook: Outlook) -> bool:
        who = outlook.who
        able = Condition.PRONE not in who.conditions and Condition.IMMOBILIZED not in who.conditions
        return able and who.space.z >= 0 and "prone" not in who.creature.immune

    def resolve(self, fight: "Fight", who: Combatant, aim: Choice) -> None:
        moved_in_place(fight, who)
        fight.push(Perform((FALL_PRONE,), Scene(who.id, who.id, self.name, (action_tag(self.name),))))
