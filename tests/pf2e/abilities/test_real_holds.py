"""Real creatures that seize, cling to and engulf their prey."""

import pytest
from msgspec.structs import replace

from battlearena.pf2e.abilities.language.harm import Harm, Heal, Kill
from battlearena.pf2e.abilities.language.holds import Hold, attach
from battlearena.pf2e.abilities.language.movement import ForceMove
from battlearena.pf2e.abilities.language.rules import Ability, Activity, Casting
from battlearena.pf2e.abilities.language.triggers import Trigger
from battlearena.pf2e.abilities.parts import Gear, Speeds
from battlearena.pf2e.abilities.terms import Condition, Formula, Size
from battlearena.pf2e.combat.events import Checked
from battlearena.pf2e.combat.grid import distance
from battlearena.pf2e.combat.lasting.harm import Persistent
from battlearena.pf2e.combat.positions import can_hit
from battlearena.pf2e.combat.state import Dropped
from tests.pf2e.scenario import Skirmish, damage, dummy, strike

PREY = dummy("Prey", ac=10)


def facing(creature, x=1, prey=PREY, others=()):
    return Skirmish([(creature, 0, 0)], [(prey, x, 0), *others])


def bleeding(who):
    return any(type(effect) is Persistent for effect in who.effects)


def test_a_bloodseeker_drinks_and_leaves_a_wound_if_killed(real_creature):
    s = Skirmish([(real_creature("Bloodseeker"), 0, 0), (dummy(), 9, 9)], [(PREY, 0, 0)])
    s.do("Strike", dice="d20=5").do("Blood Drain", dice="d4=3")
    assert s[2].conditions[Condition.DRAINED] == 1
    assert "3 temporary HP" in [effect.note for effect in s[0].effects]
    s.apply(Kill(), source=s[2], target=s[0])
    assert bleeding(s[2])
    s.apply(Heal(Formula(bonus=1)), source=s[2], target=s[2])
    assert not s[2].conditions


def test_a_soulrider_follows_its_dead_host(real_creature):
    s = Skirmish([(real_creature("Soulrider (Fiend)"), 0, 0), (dummy(), 9, 9)], [(PREY, 6, 0), (PREY, 9, 0)])
    s.do("Propulsive Launch", "@0", (6, 0), dice="d20=5")
    assert set(s[2].conditions) == set(s[0].conditions) == {Condition.OFF_GUARD}
    s.apply(Kill(), source=s[1], target=s[2])
    assert s[0].fate != "fighting"


def test_a_cube_engulfs_and_paralyses_what_it_rolls_over(real_creature):
    s = facing(real_creature("Gelatinous Cube"), 2)
    s.do("Engulf", "Prey", dice="d20=2 d6=1,2 d20=2").do((4, 0))
    assert (s[1].inside, s.at(s[1]), s.damage) == (0, (4, 0, 0), [3])
    assert {Condition.PARALYZED, Condition.SLOWED, Condition.GRABBED} <= set(s[1].conditions)


def test_one_as_large_as_the_cube_comes_out_on_the_floor(real_creature):
    s = Skirmish([(real_creature("Gelatinous Cube"), 0, 0)], [(dummy("Prey", size=Size.LARGE), 2, 0)])
    s.do("Engulf", "Prey", dice="d20=2 d6=1,2 d20=20").do((4, 0))
    s.turn_of(s[1]).do("Escape", dice="d20=15")
    assert (s[1].inside, s[1].space.z, s.damage) == (None, 0, [3])


def test_a_munsahirs_hammer_burns(real_creature):
    s = facing(real_creature("Munsahir"), 1)
    s.hold(s[0], "Warhammer").do("Strike: Warhammer", "Prey", dice="d20=5 d8=1 d6=5")
    assert s.damage == [1 + 3 + 5]


def test_one_that_dodges_a_cube_may_be_pushed_along_by_it(real_creature):
    s = facing(real_creature("Gelatinous Cube"), 2)
    s.do("Engulf", "Prey", dice="d20=15").do((3, 0), "Be pushed", (4, 0))
    assert (s.at(s[1]), s[1].conditions, s[1].effects) == ((6, 0, 0), {}, ())


def test_a_cloaker_shares_blows_with_its_victim_and_bites_only_it(real_creature):
    s = facing(real_creature("Cloaker"), 2, others=[(dummy("Friend"), 2, 1)])
    s.do("Envelop", "Prey", dice="d20=10")
    jaws, tail = s[0].creature.strikes
    assert [can_hit(s.state, s[0], each, s[n]) for each in (jaws, tail) for n in (1, 2)] == [
        True,
        False,
        False,
        True,
    ]
    s.turn_of(s[2]).do("Strike", dice="d20=15 d6=4")
    assert sorted(s.damage) == [4, 4]


def test_a_choker_yanks_its_victim_into_a_blow(real_creature):
    s = facing(real_creature("Choker"), 2, others=[(dummy("Friend"), 0, 1)])
    s.apply(Hold(limb="Arm"), source=s[0], target=s[1]).turn_of(s[2])
    s.do("Strike", "Yank", dice="d20=15,5 d6=1")
    assert (s[1].hp, distance(s[1].space, s[0].space), distance(s[1].space, s[2].space)) == (95, 1, 1)


def test_a_cobbleswarm_rolls_once_against_everyone_in_its_space(real_creature):
    s = facing(real_creature("Cobbleswarm"), 1, others=[(dummy("Friend", saves={"fortitude": 0}), 0, 1)])
    s.do("Grasping Bites", dice="d6=2 d20=17")
    assert [Condition.GRABBED in s[n].conditions for n in (1, 2)] == [False, True]
    assert all(Condition.PRONE in s[n].conditions for n in (1, 2))
    assert s[0].attacks == 2


def test_a_grindylow_clings_to_what_it_grabs(real_creature):
    s = facing(real_creature("Grindylow"))
    s.do("Strike: Tentacle", dice="d20=5 d4=1").do("Grab", dice="d20=16")
    assert Condition.IMMOBILIZED not in s[1].conditions
    assert Condition.OFF_GUARD in s[0].conditions
    assert not s.turn_of(s[1]).do("Stride").offers((6, 0))
    assert s.do((5, 0), "No").at(s[0]) == (4, 0, 0)


def test_a_throat_grab_makes_speech_take_an_action_more(real_creature):
    chant = {"Chant": [Activity(2, (Heal(Formula(bonus=1)),), traits=("linguistic",))]}
    s = facing(real_creature("Crawling Hand"), 0, dummy("Prey", ac=10, rules=chant))
    s.do("Strike", dice="d20=5 d4=1").do("Throat Grab", dice="d20=18").turn_of(s[1])
    assert s.offers("Chant")
    assert not s.do("Strike", dice="d20=1").offers("Chant")


def test_an_esoboks_bite_frees_the_soul_that_it_holds(real_creature):
    s = facing(real_creature("Esobok"))
    s.apply(Hold(limb="Jaws"), source=s[0], target=s[1]).do("Wrench Spirit", dice="d20=2")
    assert Condition.PARALYZED in s[1].conditions
    assert not s.do("Strike: Jaws", dice="d20=1")[1].conditions


def test_an_enemy_can_spill_a_held_kappas_bowl(real_creature):
    s = facing(real_creature("Kappa"))
    assert not s.turn_of(s[1]).offers("Head Bowl")
    s.do("Grapple", dice="d20=15").do("Head Bowl", dice="d20=19")
    assert s[0].creature.speeds.land == 5


def test_a_cassisian_guards_its_wearer_and_can_only_detach(real_creature):
    s = Skirmish([(dummy(), 0, 0), (real_creature("Cassisian"), 1, 0)], [(dummy(traits=("unholy",)), -1, 0)])
    s.do("Transfer Protection").turn_of(s[1])
    assert [option for option in s.options if option not in ("Delay", "End turn")] == ["Worn (detach)"]
    s.turn_of(s[2]).do("Strike", "Dummy", dice="d20=10")
    assert s.checks == [(20, 21, "failure")]


@pytest.mark.parametrize(("blow", "dry"), [("10 fire", True), ("9 fire plus 9 force", False)])
def test_only_fire_itself_dries_out_a_mudwretch(real_creature, blow, dry):
    wretch = replace(real_creature("Mudwretch"), weaknesses=(), resistances=())
    s = facing(wretch)
    s.apply(Harm(strike(dice=blow).damage), source=s[1], target=s[0])
    assert (Condition.SLOWED in s[0].conditions) == dry


def test_a_vampire_keeps_the_blood_that_it_cannot_use(real_creature):
    s = facing(real_creature("Vampire Servitor"))
    s[0].hp -= 2
    s.apply(Hold(restrained=True), source=s[0], target=s[1]).do("Drink Blood", "Drink Blood")
    assert (s[0].hp, s[1].conditions[Condition.DRAINED]) == (s[0].max_hp, 2)
    assert [effect.note for effect in s[0].effects] == ["3 temporary HP"]


def test_a_sabosan_gains_what_its_victim_loses(real_creature):
    s = facing(real_creature("Sabosan"))
    s.apply(Hold(), source=s[0], target=s[1]).do("Drain Blood", dice="d20=2")
    assert [effect.note for effect in s[0].effects] == ["3 temporary HP"]


def test_a_plasm_shocks_a_caster_by_the_rank_of_the_spell(real_creature):
    spell = Ability("Charm", (Activity(2, ()),), casting=Casting(2, 20, 10))
    s = facing(real_creature("Quickiron Plasm"), 2, dummy(abilities=(spell,)))
    assert s.apply(Hold(), source=s[0], target=s[1]).turn_of(s[1]).do("Charm").damage == [10]


def test_a_landslide_in_the_air_is_slowed(real_creature):
    s = facing(real_creature("Living Landslide"))
    s.apply(Hold(moving="carries"), ForceMove(5, "up", aloft=True), source=s[1], target=s[0])
    s.do("Strike", dice="d20=1")
    assert Condition.SLOWED in s[0].conditions


def test_a_kinzaruk_flies_low(real_creature):
    s = facing(replace(real_creature("Kinzaruk"), speeds=Speeds(fly=60)))
    assert s.do("Fly").options == ["floor level", "5 feet up"]


def test_a_monkey_makes_off_with_a_dropped_dagger(real_creature):
    s = facing(real_creature("Monkey"), 9, dummy(gear=(Gear("Dagger", bulk=0),)))
    s.state.litter = (Dropped(1, "Dagger", s[0].space._replace(x=s[0].space.x + 3)),)
    s.do("Grab and Go", (2, 0), (0, 0))
    assert not s.state.litter


def test_a_shriezyx_fears_a_burning_creature(real_creature):
    s = facing(real_creature("Shriezyx"), 6)
    s.turn_of(s[1]).apply(Harm((damage("1 persistent fire"),)), source=s[1], target=s[1])
    assert Condition.FRIGHTENED in s.turn_of(s[0], dice="d20=2")[0].conditions


@pytest.mark.parametrize(("row", "pinned"), [("....#", True), (".....", False)])
def test_a_cullitox_pins_only_beside_stone(real_creature, row, pinned):
    s = Skirmish([(real_creature("Cullitox"), 0, 1)], [(PREY, 3, 1)], rows=(".....", row, "....."))
    s.do("Strike: Tail", dice="d20=15 d6=1")
    assert (Condition.IMMOBILIZED in s[1].conditions) == pinned


def test_seeds_left_in_sprout(real_creature):
    s = facing(real_creature("Nursery Crawler"), 3, dummy(ac=20))
    s.apply(*s[0].rules.reactions[Trigger.HITS][0][1].effects, source=s[0], target=s[1], name="Germinate")
    s.turn_of(s[1]).turn_of(s[0])
    assert Condition.CLUMSY in s[1].conditions and bleeding(s[1])
    assert not s.turn_of(s[1]).do("Sprouts", dice="d4=2")[1].conditions


def test_worrying_prey_counts_as_an_attack(real_creature):
    s = facing(real_creature("Dire Wolf"), 2)
    s.apply(Hold(limb="Jaws"), source=s[0], target=s[1]).do("Worry", dice="d20=5 d10=1")
    assert s[0].attacks == 1


def test_a_rokurokubi_drinks_a_bomb_that_misses(real_creature):
    bomb = strike("Bomb", dice="2d8 fire plus 2 splash fire", traits=("bomb", "splash"), increment=20)
    s = facing(real_creature("Rokurokubi"), 3, dummy(strikes=(bomb,)))
    s[0].hp -= 10
    s.turn_of(s[1]).do("Strike", "Drink Oil", dice="d20=10")
    assert (s[0].max_hp - s[0].hp, s[0].effects) == (7, ())


def test_a_peryton_eats_each_fresh_heart_once(real_creature):
    s = facing(real_creature("Peryton"), 1, others=[(dummy("Friend"), 5, 5)])
    s.apply(Kill(), source=s[0], target=s[1]).do("Heart Ripper", dice="d6=1,1 d20=5")
    assert s[2].conditions == {Condition.FRIGHTENED: 1}
    assert not s.offers("Heart Ripper")


def test_a_manticores_two_spikes_go_to_neighbours_and_count_as_one_attack(real_creature):
    far = [(dummy("Near"), 6, 4), (dummy("Far"), 6, -5)]
    s = facing(real_creature("Manticore (Quill Tail)"), 6, others=far)
    s.do("Spike Volley (two", "Spike at Prey", dice="d20=1,1")
    assert [check.against for check in s.all(Checked)] == [1, 2]
    assert (s[0].attacks, s[0].effects[0].note) == (1, "Spikes flung: 2")


def test_a_squids_beak_follows_its_arms_at_the_full_penalty(real_creature):
    s = facing(real_creature("Giant Squid"), 3, dummy("Prey", ac=30))
    s.do("Ravenous Embrace", "Improved Grab", dice="d20=10 d8=1,1 d20=1")
    assert s.modifiers[-1] == s.modifiers[0] - 5


def test_a_wihsaak_ignores_mindless_swarms(real_creature):
    s = Skirmish([(real_creature("Wasp Swarm"), 0, 0)], [(real_creature("Wihsaak"), 0, 0)])
    s.apply(Harm((damage("9 piercing"),)), source=s[0], target=s[1])
    assert s[1].hp == s[1].max_hp


def test_a_heap_crushes_what_it_draws_in_and_ejects_what_it_releases(real_creature):
    s = facing(real_creature("Doldrums Heap"), 3)
    s.apply(Hold(limb="Tendrils"), source=s[0], target=s[1]).do("Draw In", (2, 0), dice="d20=5 d12=1")
    assert s.damage == [11]
    assert distance(s.do("Release")[0].space, s[1].space) == 1


def test_a_soulrider_thrashes_its_host_and_a_neighbour_at_one_penalty(real_creature):
    others = [(dummy("Near"), 1, 0), (dummy("Far"), 2, 0)]
    s = facing(real_creature("Soulrider (Fiend)"), 0, others=others)
    s.apply(*attach(), source=s[0], target=s[1]).do("Tail Thrash", dice="d20=1,1")
    assert [check.against for check in s.all(Checked)] == [1, 2]
    assert (len(set(s.modifiers)), s[0].attacks) == (1, 2)


def test_wiping_off_a_fuaths_film_allows_a_new_save(real_creature):
    s = facing(real_creature("Fuath"), 3)
    s.do("Viscous Choke", dice="d20=2").turn_of(s[1]).do("Undo", "Undo", "Undo", dice="d20=5")
    assert (s.checks[-1], s[1].effects) == ((17, 17, "success"), ())


def test_a_priest_of_kabriri_shares_half_of_a_ghouls_meal(real_creature):
    priest = real_creature("Priest Of Kabriri")
    s = Skirmish([(priest, 0, 0), (dummy(traits=("ghoul", "undead")), 1, 0)], [(PREY, 3, 0)])
    s[0].hp = s[1].hp = 10
    s.apply(Heal(Formula(bonus=12)), source=s[1], target=s[1], name="Consume Flesh")
    s.do("Ecstatic Ululation", dice="d20=12")
    assert (s[0].hp, s[1].hp, s.damage) == (16, 22, [3])
