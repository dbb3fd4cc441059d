"""A fight's events as a log that explains each roll."""

from battlearena.core.events import Event, Line
from battlearena.pf2e.abilities.terms import VALUED_CONDITIONS
from battlearena.pf2e.combat import events
from battlearena.pf2e.combat.bonus import Bonus
from battlearena.pf2e.combat.company.cast import Joined, Resized
from battlearena.pf2e.combat.events import Happening, Number, Roll
from battlearena.pf2e.combat.grid import Space
from battlearena.pf2e.combat.options import place_name, place_on

_HAPPENINGS: dict[Happening, str] = {
    "affliction-stage": "{who} is at stage {value} of {subject}.",
    "affliction-ended": "{who} is rid of {subject}.",
    "delays": "{who} Delays.",
    "disrupted": "{who}'s action is disrupted.",
    "dropped": "{who} drops the {subject}.",
    "effect-ended": "{subject} ends on {who}.",
    "effect-gained": "{who} is affected by {subject}.",
    "feinted": "{who} is off-guard to {subject}.",
    "grip-weakened": "{who}'s grip on the {subject} is weakened.",
    "immune": "{who} is immune to {subject}.",
    "lessened": "{who}'s {subject}.",
    "loses-actions": "{who} loses {value} of its actions{because}.",
    "lot-drawn": "{who} rolls {value} for {subject}.",
    "persistent-gained": "{who} is taking {subject} damage.",
    "persistent-ended": "{who}'s persistent {subject} damage ends.",
    "expends": "{who} expends {subject}.",
    "recharged": "{who}'s {subject} recharges.",
    "recharging": "{who} must go {value} round{s} without {subject}.",
    "regeneration-stopped": "{who}'s regeneration stops until the end of its next turn.",
    "shield-broken": "{who}'s {subject} breaks, with {value} HP left.",
    "shield-damaged": "{who}'s {subject} has {value} HP left.",
    "shield-destroyed": "{who}'s {subject} is destroyed.",
    "short-run-up": "{who} had a run-up of less than {value} feet, so the check to jump fails.",
    "stays-standing": "{who} stays up, at 1 HP.",
    "temporary-hp": "{who} gains {value} temporary HP.",
    "undoubled": "{who} is immune to critical hits, so the damage is not doubled.",
}
_MOVES = {
    "fly": "flies",
    "burrow": "burrows",
    "climb": "climbs",
    "crawl": "crawls",
    "leap": "leaps",
    "glide": "glides",
    "teleport": "teleports",
    "carried": "is taken along",
    "float": "floats",
    "forced": "is forced",
    "fall": "falls",
    "resized": "shifts",
    "displaced": "is squeezed out",
}


def name_and_kind(name: str, creature: str) -> str:
    """Fang (Wolf), but plain Wolf 2."""
    return name if name.rstrip(" 0123456789") == creature else f"{name} ({creature})"


def cost_marks(cost: int | str) -> str:
    return "◆" * cost or "◇" if isinstance(cost, int) else "↺" if cost == "reaction" else "◇"


def _terms(bonuses: tuple[Bonus, ...]) -> str:
    # An ability's name may begin with its own bonus, which would read as a second one.
    return "".join(f" {value:+} {source.removeprefix(f'{value:+} ')}" for source, value, _ in bonuses)


def _sum(die: int, modifier: Number) -> str:
    return f"d20 ({die}) {modifier.base:+} {modifier.name}{_terms(modifier.bonuses)} = {die + modifier.total}"


def _dice(roll: Roll) -> str:
    faces = f" ({', '.join(map(str, roll.faces))})" if roll.faces else ""
    scale = {"full": "", "half": " halved", "double": " doubled"}[roll.scale]
    kind = f"{roll.type} (precision)" if roll.precision else roll.type
    return f"{roll.source}: {roll.formula}{faces}{scale} = {roll.amount} {kind}"


class FightNarrator:
    def __init__(self) -> None:
        self._began: events.Began | None = None
        self._entrants: list[events.Entrant] = []

    @property
    def _cast(self) -> events.Began:
        if self._began is None:
            raise LookupError("the fight has not begun")
        return self._began

    def _name(self, who: int) -> str:
        return self._entrants[who].name

    def tell(self, event: Event) -> Line | None:
        name = self._name
        match event:
            case events.Began(battlefield, teams, entrants):
                self._began, self._entrants = event, list(entrants)
                rosters = (
                    f"{team.name}: "
                    + ", ".join(name_and_kind(e.name, e.creature) for e in entrants if e.team == index)
                    for index, team in enumerate(teams)
                )
                sides = dict.fromkeys(team.side for team in teams)
                title = " against ".join(map(self._side, sides))
                return Line(
                    f"{title}, on the {battlefield.name.removeprefix('The ')} map",
                    tuple(rosters),
                    heading=True,
                )
            case events.Deployed(who, point, holding):
                armed = f", holding {' and '.join(holding)}" if holding else ""
                return Line(f"{name(who)} starts at {place_name(*point)}{armed}.")
            case Joined(entrant, point):
                self._entrants.append(entrant)
                return Line(f"{entrant.name} appears at {place_name(*point)}, with {event.hp} HP.")
            case Resized(who, side):
                self._entrants[who] = self._entrants[who]._replace(side=side)
                return Line(f"{name(who)} now fills a {5 * side}-foot space.")
            case events.Moved(how="regrouped"):
                return None
            case events.RolledInitiative(who, die, modifier, tie_breaks):
                roll_off = f"; rolled off with {', '.join(map(str, tie_breaks))}" if tie_breaks else ""
                return Line(
                    f"{name(who)} has initiative {die + modifier.total}.", (_sum(die, modifier) + roll_off,)
                )
            case events.RoundBegan(number):
                return Line(f"Round {number}", heading=True)
            case events.HeroPointsChanged(team, change, total):
                # A team's name may be singular or plural, so it is the subject of no verb.
                verb = "gained" if change > 0 else "spent"
                points = "a Hero Point" if abs(change) == 1 else f"{abs(change)} Hero Points"
                return Line(f"{self._cast.teams[team].name}: {points} {verb} (now {total}).")
            case events.TurnBegan(who):
                return Line(f"{name(who)}'s turn", heading=True)
            case events.Acted(who, action, cost, targets):
                at = f" → {', '.join(map(name, targets))}" if targets else ""
                return Line(f"{name(who)} {cost_marks(cost)} {action}{at}")
            case events.Ruled(who, ability):
                return Line(f"By a manual ruling, {name(who)} uses {ability}.")
            case events.Checked():
                return self._check(event)
            case events.FlatChecked(who, reason, die, dc):
                verdict = "passes" if die >= dc else "fails"
                return Line(
                    f"{name(who)} {verdict} the flat check for {reason}.", (f"d20 ({die}) against DC {dc}",)
                )
            case events.Damaged(who, _, rolls, changes, amount, hp, max_hp):
                workings = (*map(_dice, rolls), *(f"{change.value:+} {change.source}" for change in changes))
                return Line(f"{name(who)} takes {amount or 'no'} damage ({hp}/{max_hp}).", workings)
            case events.Healed(who, roll, amount, hp, max_hp):
                return Line(f"{name(who)} regains {amount} HP ({hp}/{max_hp}).", (_dice(roll),))
            case events.ConditionChanged(who, condition, 0):
                return Line(f"{name(who)} is no longer {condition}.")
            case events.ConditionChanged(who, condition, value):
                return Line(
                    f"{name(who)} is {condition}{f' {value}' if condition in VALUED_CONDITIONS else ''}."
                )
            case events.Moved(who, how, path):
                place = place_on(self._cast.battlefield.terrain, Space(*path[-1], self._entrants[who].side))
                return Line(f"{name(who)} {_MOVES.get(how, 'moves')} to {place}.")
            case events.Happened(who, what, subject, value):
                words = {"s": "" if value == 1 else "s", "because": subject and f" ({subject})"}
                return Line(_HAPPENINGS[what].format(who=name(who), subject=subject, value=value, **words))
            case events.Defeated(who, "surrendered"):
                return Line(f"{name(who)} surrenders.")
            case events.Defeated(who, "vanished"):
                return Line(f"{name(who)} vanishes.")
            case events.Defeated(who, petrified=True):
                return Line(f"{name(who)} is out of the fight, as a statue.")
            case events.Defeated(who, fate, by):
                killer = "" if by is None else f" by {name(by)}"
                return Line(f"{name(who)} is {'killed' if fate == 'dead' else fate}{killer}.")
            case events.Ended(result):
                winners = self._side(result.winner)
                verdict = f"Victory for {winners}" if winners else "A draw"
                return Line(f"{verdict} in round {result.rounds}: {result.reason}.", heading=True)
        return event.line(name) if isinstance(event, events.FightEvent) else None

    def _side(self, side: int | None) -> str:
        return " and ".join(team.name for team in self._cast.teams if team.side == side)

    def _check(self, check: events.Checked) -> Line:
        modifier, dc = check.modifier, check.dc
        attack = events.is_against_ac(dc, check.against)
        foe = "" if check.against is None or check.against == check.who else f"{self._name(check.against)}'s "
        outcome = events.verdict_on(check.degree, against_ac=attack)
        verb = "rerolls" if check.reroll else "rolls"
        workings = [_sum(check.die, modifier)]
        if dc.bonuses:
            workings.append(f"{dc.name} {dc.base}{_terms(dc.bonuses)} = {dc.total}")
        if check.die in (1, 20):
            workings.append(
                f"a natural {check.die} makes it one step {'better' if check.die == 20 else 'worse'}"
            )
        if check.incapacitation:
            workings.append("incapacitation moves it one step, for the higher-level target")
        total = check.die + modifier.total
        roll = f"{self._name(check.who)} {verb} {modifier.name}{' (thrown)' * check.thrown} {total}"
        return Line(f"{roll} against {foe}{dc.name} {dc.total}: {outcome}.", tuple(workings))
