"""The position in a fight. A combatant's fields are replaced and never changed, so copies are shallow."""

from collections.abc import Callable
from copy import copy
from operator import attrgetter
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

from msgspec import Struct

from battlearena.pf2e.abilities.index import RuleIndex
from battlearena.pf2e.abilities.terms import Condition, Size
from battlearena.pf2e.bestiary.creature import Creature
from battlearena.pf2e.bestiary.menagerie import Menagerie
from battlearena.pf2e.combat.battlefield import Battlefield
from battlearena.pf2e.combat.grid import Space
from battlearena.pf2e.combat.lasting import Lasting
from battlearena.pf2e.combat.mode import Mode
from battlearena.pf2e.combat.zones.zone import Sketch, Zone

Fate = Literal["reserve", "waiting", "fighting", "dead", "knocked out", "surrendered", "vanished"]
UNDEFEATED: tuple[Fate, ...] = ("reserve", "waiting", "fighting")
ReadyTrigger = Literal["approaches", "stops", "attacks"]

_HELPLESS = frozenset({Condition.PARALYZED, Condition.STUNNED, Condition.UNCONSCIOUS})


class Grip(NamedTuple):
    gear: str
    hands: int
    weakened: bool = False


class Dropped(NamedTuple):
    owner: int
    gear: str
    space: Space


class Swing(NamedTuple):
    """A Strike that was made."""

    strike: int
    target: int
    hit: bool
    critical: bool


class Done(NamedTuple):
    """An action of the present turn."""

    tags: tuple[str, ...] = ()
    victims: tuple[int, ...] = ()
    hits: tuple[tuple[int, tuple[str, ...]], ...] = ()
    """Whom each of its Strikes hit, with the hit's tags."""
    reactors: tuple[int, ...] = ()
    """Those who have attacked in answer to it."""


class Spent(NamedTuple):
    uses: int
    back_on_turn: int | None


class Readied(NamedTuple):
    option: str
    trigger: ReadyTrigger
    reach: int
    firing: bool = False


class Hiding(NamedTuple):
    """How a creature hides from one viewer."""

    undetected: bool = False
    held_by: Literal["cover", "diversion", "stillness"] = "cover"
    """Cover takes in concealment. A diversion lasts for the turn, and stillness until it acts."""


class Trace(NamedTuple):
    """Where and when a seat last knew a creature to be."""

    space: Space
    round: int
    guessed: tuple[int, int, int] | None = None
    """If the space is only a guess: the round, the guesser and the actions that it had left."""


_SIZE: Callable[["Combatant"], Size] = attrgetter("creature.size")


class Combatant(Struct, omit_defaults=True):
    id: int
    name: str
    creature: Creature
    """Its stat block as it stands, with all that has been granted to it."""
    team: int
    side: int
    seat: int
    """Who decides for it."""
    worth: int
    """Its XP."""
    hp: int
    space: Space
    fate: Fate = "waiting"
    printed: Creature | None = None
    """Its own stat block, while something alters that."""
    defeated_by: int | None = None
    wave: int = 0
    role: str = ""
    """What it is, if it is no hired member of its team. Only members keep a team in the fight."""
    half_of: int | None = None
    """The member that it has split from, and whose place in the team it shares."""
    token_scale: int = 100
    """In percent. It is for display alone."""
    initiative: int = 0
    inside: int | None = None
    """Who has swallowed or engulfed it."""
    hp_cap: int | None = None
    """The last threshold that a troop has crossed."""
    clinging: bool = False
    off_the_crown: bool = False
    """It has been pushed or has leapt from the crown, and is still level with its top."""
    effects: tuple[Lasting, ...] = ()
    conditions: dict[Condition, int] = {}
    """Worked out from `effects`, with the conditions that others imply."""

    hiding: dict[int, Hiding] = {}
    """By viewer."""
    stalking: bool = False
    """It stays hidden without cover until its present move or attack is made."""
    last_known: dict[int, Trace] = {}
    """By the seats that do not know its square."""
    unplaced: bool = False
    """Only in a seat's view: its space is where it was last known to be."""

    held: tuple[Grip, ...] = ()
    stowed: tuple[str, ...] = ()
    shots: dict[str, int] = {}
    """Ammunition used, by weapon."""
    unloaded: dict[str, int] = {}
    """Actions still needed to reload, by weapon."""
    item_damage: dict[str, int] = {}
    spent: dict[str, Spent] = {}
    """By ability or pool of spells."""

    # Until the start of its next turn
    turns: int = 0
    reaction: bool = True
    spare_reactions: tuple[str, ...] = ()
    """The ability that each is for; empty for any."""
    raised: str = ""
    parrying: str = ""
    taking_cover: bool = False
    aiding: int | None = None
    readied: Readied | None = None
    delaying: bool = False
    swings: tuple[Swing, ...] = ()

    # During its turn
    actions: int = 0
    hasted: bool = False
    """One of its actions is a quickened one that is good for some things only."""
    obeyed: int = 0
    """Actions spent under compulsion."""
    doing: Done | None = None
    done: tuple[Done, ...] = ()
    may_delay: bool = False
    attacks: int = 0
    deferred_attacks: int = 0
    just_struck: Swing | None = None
    odd_diagonal: bool = False
    moved: int = 0
    """Feet covered in the current action."""
    set_out_from: int = 0
    """The cell where that movement began."""
    flew: bool = False
    may_escape: bool = True

    @property
    def max_hp(self) -> int:
        drained = self.conditions.get(Condition.DRAINED, 0)
        drained -= drained and "slow-to-drain" in self.rules.qualities
        return max(0, (self.hp_cap or self.creature.hp) - drained * max(1, self.creature.level))

    @property
    def void_healing(self) -> bool:
        return "undead" in self.creature.traits or "void-healing" in self.rules.qualities

    @property
    def friendless(self) -> bool:
        """It treats nobody as an ally."""
        return Condition.CONFUSED in self.conditions or "no-allies" in self.rules.qualities

    @property
    def can_act(self) -> bool:
        return self.fate == "fighting" and _HELPLESS.isdisjoint(self.conditions)

    @property
    def can_react(self) -> bool:
        return self.can_react_with("")

    def can_react_with(self, ability: str) -> bool:
        return (
            (self.reaction or ability in self.spare_reactions or "" in self.spare_reactions)
            and self.can_act
            and not self.delaying
            and Condition.CONFUSED not in self.conditions
            and "no-reactions" not in self.rules.qualities
        )

    def spend_reaction(self, ability: str = "") -> None:
        """The narrowest that will serve."""
        spare = list(self.spare_reactions)
        if ability in spare or "" in spare:
            spare.remove(ability if ability in spare else "")
            self.spare_reactions = tuple(spare)
        else:
            self.reaction = False

    if TYPE_CHECKING:

        @property
        def rules(self) -> RuleIndex: ...

    else:
        # It is read more often than anything else, and this way no Python frame is made for it.
        rules = property(attrgetter("creature.rules"))


class Team(Struct, frozen=True):
    name: str
    seat: int
    side: int
    zone: int = 0
    """Where it deploys."""


class FightState(Struct):
    battlefield: Battlefield
    teams: tuple[Team, ...]
    combatants: list[Combatant]
    hero_points: tuple[int, ...]
    friendly: bool = False
    """Nobody dies at 0 HP."""
    mode: Mode = Mode()
    round: int = 0
    acted: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()
    """The initiative order is `acted`, then `waiting`. The fallen stay, to count down their effects."""
    active: int | None = None
    litter: tuple[Dropped, ...] = ()
    zones: tuple[Zone, ...] = ()
    sketches: tuple[Sketch, ...] = ()
    """The auras and zones as the boards were last told of them."""
    last_harm: int = 0
    """The last round in which anyone lost Hit Points."""
    summonable: Menagerie = Menagerie()
    spawnable: Menagerie = Menagerie()
    watchful: bool = False
    """Someone hides or shuns the light, which has to be looked at between frames."""

    def copy(self) -> Self:
        twin = copy(self)
        twin.combatants = list(map(copy, self.combatants))
        return twin

    @property
    def largest(self) -> Size:
        return max(map(_SIZE, self.combatants))

    def fighting(self) -> list[Combatant]:
        return [other for other in self.combatants if other.fate == "fighting"]

    def enemies(self, of: Combatant) -> list[Combatant]:
        side = of.side
        return [other for other in self.combatants if other.side != side and other.fate == "fighting"]

    def allies(self, of: Combatant) -> list[Combatant]:
        if of.effects and of.friendless:
            return []
        side = of.side
        return [
            other
            for other in self.combatants
            if other.side == side and other is not of and other.fate == "fighting"
        ]
