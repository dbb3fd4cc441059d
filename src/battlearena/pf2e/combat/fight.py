"""A Pathfinder fight, behind the match interface."""

from collections.abc import Sequence
from typing import Any, ClassVar, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from battlearena.core.decisions import Result
from battlearena.core.events import Event
from battlearena.core.match import Frame, Match
from battlearena.core.plugins import import_all
from battlearena.pf2e.bestiary.creature import Creature
from battlearena.pf2e.bestiary.menagerie import Menagerie
from battlearena.pf2e.combat.actions import ACTIONS, menu
from battlearena.pf2e.combat.actions.base import Cost
from battlearena.pf2e.combat.battlefield import Battlefield
from battlearena.pf2e.combat.conditions import own_conditions, with_implied
from battlearena.pf2e.combat.events import Ended, FightEvent, Moved
from battlearena.pf2e.combat.frames import FightFrame
from battlearena.pf2e.combat.grid import Space
from battlearena.pf2e.combat.harm.defeat import defeat
from battlearena.pf2e.combat.mode import Mode
from battlearena.pf2e.combat.narrator import FightNarrator
from battlearena.pf2e.combat.opening import Open
from battlearena.pf2e.combat.options import Choice
from battlearena.pf2e.combat.senses.hiding import review_hiding
from battlearena.pf2e.combat.senses.imagining import guess_secrets
from battlearena.pf2e.combat.senses.secrecy import as_known, discreet, keeps_secrets
from battlearena.pf2e.combat.senses.watch import keep_watch, needs_watching, untold
from battlearena.pf2e.combat.state import UNDEFEATED, Combatant, FightState, Team

FrameT = TypeVar("FrameT", bound=FightFrame)


class Recruit(Struct, frozen=True):
    name: str
    creature: Creature
    worth: int = 0
    wave: int = 0
    """Any but the first waits in reserve until the mode lets it in."""
    role: str = ""
    token_scale: int = 100


class Roster(Struct, frozen=True):
    team: Team
    recruits: tuple[Recruit, ...]


class FightSetup(Struct, frozen=True):
    battlefield: Battlefield
    rosters: tuple[Roster, ...]
    friendly: bool = False
    mode: Mode = Mode()
    summonable: Menagerie = Menagerie()
    spawnable: Menagerie = Menagerie()


class FightView(Struct, frozen=True):
    """All is open to every seat, except the square of an enemy that none of its side detects."""

    state: FightState
    question: FightFrame | None
    """The work that waits on the pending decision."""


class Fight(Match[FightSetup, FightState, Choice, FightView]):
    game = "pf2e"
    rules_version = 6
    setup_type: ClassVar[type] = FightSetup
    state_type: ClassVar[type] = FightState
    frame_base = FightFrame
    event_base = FightEvent

    @classmethod
    def _open(cls, setup: FightSetup) -> tuple[FightState, Frame]:
        combatants: list[Combatant] = []
        for index, roster in enumerate(setup.rosters):
            for recruit in roster.recruits:
                creature, team = recruit.creature, roster.team
                space = Space(0, 0, 0, creature.size.squares)
                who = Combatant(
                    len(combatants),
                    recruit.name,
                    creature,
                    index,
                    team.side,
                    team.seat,
                    recruit.worth,
                    creature.hp,
                    space,
                    fate="reserve" if recruit.wave else "waiting",
                    wave=recruit.wave,
                    role=recruit.role,
                    token_scale=recruit.token_scale,
                )
                who.conditions = with_implied(own_conditions(who))
                combatants.append(who)
        teams = tuple(roster.team for roster in setup.rosters)
        state = cls.state_type(
            setup.battlefield, teams, combatants, (0,) * len(teams), setup.friendly, setup.mode
        )
        state.summonable, state.spawnable = setup.summonable, setup.spawnable
        state.watchful = needs_watching(state)
        return state, Open()

    def _concede(self, seat: int) -> None:
        for who in self.state.combatants:
            if self.state.teams[who.team].seat == seat and who.fate in UNDEFEATED:
                defeat(self, who, "surrendered", None)
        self.decided()

    def _draw(self) -> None:
        result = Result(None, "agreed by the managers", self.state.round)
        self.emit(Ended(result))
        self.finish(result)

    def _guess_secrets(self, seat: int) -> None:
        guess_secrets(self, seat)

    @property
    def seats(self) -> int:
        return 1 + max(team.seat for team in self.state.teams)

    def view(self, seat: int | None) -> FightView:
        state, decision = self.state, self.decision
        private = keeps_secrets(state, seat) and decision is not None and decision.seat != seat
        question = self.stack[-1] if decision and not private else None
        assert question is None or isinstance(question, FightFrame)
        return FightView(as_known(state, seat).copy(), question)

    def as_known_to(self, seat: int | None) -> Self:
        """A copy for working out what a seat is offered. It is no fight to play on with."""
        twin = self.copy()
        twin.state, twin.skip_forced = as_known(twin.state, seat), False
        return twin

    @staticmethod
    def narrator() -> FightNarrator:
        return FightNarrator()

    def advance(self) -> None:
        stack, state, watched = self.stack, self.state, None
        while self.decision is None and self.result is None:
            if not state.watchful:
                watched = None
            elif (now := (len(self.events), untold(state))) != watched:
                keep_watch(self)
                watched = now
            stack.pop().run(self)

    # What frames call

    def emit(self, event: Event) -> None:
        if not self.state.watchful:
            self.events.append(event)
            return
        self.events.append(discreet(self.state, event))
        # It may have walked into someone, who will be out of its square again by the end of the frame.
        for who in self.state.combatants if isinstance(event, Moved) else ():
            if who.hiding:
                review_hiding(self, who)

    def ask(
        self,
        frame: Frame,
        seat: int,
        topic: str,
        prompt: str,
        options: Sequence[Choice],
        *,
        revocable: bool = False,
        subject: int | None = None,
    ) -> None:
        """A seat that has lost an enemy gets the options that the frame gives in the position it knows."""
        if keeps_secrets(self.state, seat):
            twin = self.as_known_to(seat)
            frame.run(twin)
            prompt, options = (twin.decision.prompt, twin.decision.options) if twin.decision else (prompt, ())
        if options:
            super().ask(frame, seat, topic, prompt, options, revocable=revocable, subject=subject)

    def offer(
        self,
        frame: FightFrame,
        who: Combatant,
        topic: str,
        prompt: str,
        options: Sequence[Choice],
        revocable: bool = False,
    ) -> None:
        """Ask whoever controls a creature. With nothing to choose or nobody to ask, the frame lapses."""
        if who.fate in ("fighting", "waiting"):
            self.ask(frame, who.seat, topic, prompt, options, revocable=revocable, subject=who.id)

    def pending(self, kind: type[FrameT]) -> FrameT | None:
        """The frame of this kind that will run soonest."""
        return next((frame for frame in reversed(self.stack) if isinstance(frame, kind)), None)

    def amend(self, kind: type[FightFrame], **changes: Any) -> bool:
        """Change that frame, which is how a roll or a reaction reports to the work that waits on it."""
        stack = self.stack
        for index in range(len(stack) - 1, -1, -1):
            if isinstance(stack[index], kind):
                stack[index] = replace(stack[index], **changes)
                return True
        return False

    def menu(self, who: Combatant, actions: int) -> list[Choice]:
        return menu(as_known(self.state, who.seat), who, actions)

    def begin(self, who: Combatant, entry: Choice, cost: Cost) -> None:
        ACTIONS[entry.action].begin(self, who, entry, cost)

    def decided(self) -> bool:
        """End the fight if it is over. It is asked between actions, so that both sides can fall to one."""
        if result := self.state.mode.result(self.state):
            self.emit(Ended(result))
            self.finish(result)
        return result is not None


# Each module teaches the interpreter its own effects, requirements and listeners.
import_all("battlearena.pf2e.combat")
