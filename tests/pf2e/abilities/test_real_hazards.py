"""Falling asleep, and landing on spikes, with the creatures that cause them."""

import pytest

from battlearena.pf2e.abilities.language.conditions import Inflict
from battlearena.pf2e.abilities.parts import Gear
from battlearena.pf2e.abilities.terms import Condition, Size
from tests.pf2e.scenario import Skirmish, dummy, strike


def test_a_hags_sleep_is_not_the_spell_so_its_victim_falls_and_drops_its_weapon(real_creature):
    victim = dummy(gear=(Gear("Club"),), strikes=(strike(gear="Club"),))
    game = Skirmish([(real_creature("Sweet Hag"), 0, 0)], [(victim, 1, 0)])
    game.do("Strike: Candy Cane Claw", dice="d20=10 d10=1 d20=1")
    assert {Condition.UNCONSCIOUS, Condition.PRONE} <= game[1].conditions.keys()
    assert not game[1].held


@pytest.mark.parametrize(("landing", "dice", "damage"), [((-1, 0), "d6=1,2", [3]), ((-3, 1), "", [])])
def test_spike_stones_hurt_a_leaper_only_where_it_lands(real_creature, landing, dice, damage):
    game = Skirmish([(dummy(), -1, 2)], [(real_creature("Stone Mauler"), 0, 0)])
    assert game.do("Leap", landing, dice=dice).damage == damage


def test_a_large_leaper_is_hurt_by_spikes_that_it_was_already_over(real_creature):
    game = Skirmish([(dummy(size=Size.LARGE), 0, 2)], [(real_creature("Stone Mauler"), 0, 0)])
    assert game.do("Leap", (2, 2), dice="d6=1,2").damage == [3]


def test_a_flier_that_is_knocked_down_falls_on_the_spikes(real_creature):
    game = Skirmish([(dummy(speeds={"fly": 25}), -1, 0, 1)], [(real_creature("Stone Mauler"), 0, 0)])
    assert game.apply(Inflict(Condition.PRONE), source=game[1], target=game[0], dice="d6=1,2").damage == [3]
