"""A person refills a team's ranks at the prompt, before a Tag Team final."""

from battlearena.cli.output import notices
from battlearena.core.errors import InputError
from battlearena.pf2e.arena.random_teams import refilled
from battlearena.pf2e.arena.team_files import parse_team
from battlearena.pf2e.arena.team_rules import check_team, xp_left
from battlearena.pf2e.arena.teams import XP_COSTS, Event, Team, reinforced
from battlearena.pf2e.bestiary.store import Bestiary

_HINT = 'Type a hire, such as "Snaggle: Goblin Commando"; "lot" to draw the rest by lot; or "done".'


def refill_by_hand(team: Team, bestiary: Bestiary, event: Event, seed: str) -> Team:
    while (purse := xp_left(team, event)) >= min(XP_COSTS.values()):
        ranks = ", ".join(f"{member.name} ({member.creature.name})" for member in team.members)
        notices.print(f"{team.name} has {ranks or 'nobody left'}, and {purse} XP to spend.", style="bold")
        notices.print(_HINT, style="dim")
        try:
            typed = notices.input("> ", markup=False).strip()
        except EOFError:
            raise InputError("The input ended before the final began.") from None
        if typed.lower() == "lot":
            return refilled(team, bestiary, event, seed)
        if typed.lower() != "done":
            team = _hire(team, typed, bestiary, event)
        elif team.members:
            break
    return team


def _hire(team: Team, typed: str, bestiary: Bestiary, event: Event) -> Team:
    """A hire that is refused leaves the team as it was."""
    try:
        hires = parse_team(typed, bestiary, origin="That hire")
    except InputError as error:
        notices.print(str(error), style="red")
        return team
    if any(each.games or each.kills or each.elite_adjusted or each.xp is not None for each in hires.members):
        notices.print("A hire is a recruit, at the usual price: it has no games, kills or rank.", style="red")
        return team
    larger = reinforced(team, hires)
    problems = check_team(larger, event).problems
    for problem in problems:
        notices.print(problem.message, style="red")
    return team if problems else larger
