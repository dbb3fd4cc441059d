import pytest

from battlearena.core.errors import InputError, RulesError
from battlearena.pf2e.arena.game import arena_game
from battlearena.pf2e.arena.options import EventOptions
from battlearena.pf2e.arena.teams import Event
from battlearena.pf2e.combat.battlefield import Battlefield
from tests.pf2e.arena.modes.staging import Game, team
from tests.pf2e.scenario import dummy


def test_a_standard_fight_is_to_the_death():
    game = Game("standard", team("A", dummy(), dummy()), "B").until("action").kill("A1")
    assert game.outcome is None
    assert game.kill("A2").outcome == (1, 1)
    assert game["A1"].fate == "dead"


def test_in_a_friendly_game_the_fallen_are_only_knocked_out():
    game = Game("standard", "A", "B", friendly=True).until("action").wound("A1", "500", by="B1")
    assert (game["A1"].fate, game.outcome) == ("knocked out", (1, 1))


def test_an_arena_master_may_disallow_friendly_games():
    with pytest.raises(RulesError, match="no friendly games"):
        Game("standard", "A", "B", friendly=True, options=["no-friendly-games"])


@pytest.mark.parametrize(("limits", "rounds"), [({"quiet_rounds": 2}, 2), ({"last_round": 4}, 4)])
def test_the_stalemate_limits_are_options(limits, rounds):
    game = Game("standard", "A", "B")
    game.state.mode.keep(game.fight, options=EventOptions.read(**limits))
    assert game.until().outcome == (None, rounds)


def test_tag_team_pairs_four_teams_as_allies_with_a_pool_of_hero_points_each():
    game = Game("tag-team", *"ABCD").until("action", round=2)
    assert [(who.seat, who.side) for who in game.state.combatants] == [(0, 0), (1, 0), (2, 1), (3, 1)]
    assert game.state.allies(game["A1"]) == [game["B1"]]
    assert game.state.hero_points == (2, 2, 2, 2)


def test_the_pair_that_defeats_both_opposing_teams_wins_even_with_a_partner_wiped_out():
    game = Game("tag-team", *"ABCD").until("action").kill("A1", "C1")
    assert game.outcome is None
    assert game.kill("D1").outcome == (0, 1)


def test_a_partner_who_concedes_leaves_the_other_to_fight_on():
    game = Game("tag-team", *"ABCD").until("action")
    game.fight.concede(0)
    assert (game.outcome, game.fighting) == (None, ["B1", "C1", "D1"])


@pytest.mark.parametrize(("options", "games"), [((), 2), (["tag-fights-count-double"], 4)])
def test_the_tag_fight_and_its_final_count_as_two_games(options, games):
    both = Game("tag-team", *"ABCD", options=options), Game("tag-team-final", *"AB", options=options)
    assert sum(game.state.mode.experience for game in both) == games


@pytest.mark.parametrize(
    ("mode", "teams", "cause"),
    [
        ("standard", 1, "Standard takes 2 to 4 teams, not 1"),
        ("tag-team", 2, "Tag Team takes 4 teams, not 2"),
        ("massacre", 2, r"takes 6 teams \(3 for each manager\), not 2"),
        ("monster-bash", 2, "needs a monster"),
        ("masacre", 6, "Did you mean massacre"),
    ],
)
def test_a_game_says_what_it_takes(mode, teams, cause):
    with pytest.raises(InputError, match=cause):
        arena_game([team("A")] * teams, Event(), mode)


@pytest.mark.parametrize(
    ("mode", "teams", "cause"),
    [
        ("king-of-the-hill", 2, "needs a map with a crown-stamped platform, such as king-of-the-hill"),
        ("monster-bash", 2, "needs a map with a monster pit, such as monster-pit"),
        ("tag-team", 4, "has no zone C"),
    ],
)
def test_a_game_that_needs_a_map_says_so(mode, teams, cause):
    monster = dummy() if "monster" in mode else None
    with pytest.raises(RulesError, match=cause):
        arena_game(
            [team("A")] * teams, Event(), mode, battlefield=Battlefield("Yard", ("A..B",)), monster=monster
        )


def test_the_log_opens_by_naming_the_pairs():
    game = Game("tag-team", *"ABCD")
    assert game.fight.narrator().tell(game.log[0]).text.startswith("A and B against C and D, on the ")


def test_a_pair_has_not_surrendered_if_one_partner_fought_to_the_death():
    game = Game("tag-team", *"ABCD").until("action")
    game.fight.concede(2)
    assert game.kill("D1").fight.result.reason == "last side standing"
