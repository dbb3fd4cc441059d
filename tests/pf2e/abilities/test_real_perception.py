"""Real creatures that hide, shine or shun the light."""

import pytest

from battlearena.bots.pf2e.greedy import GreedyManager
from battlearena.pf2e.abilities.language.conditions import Grant, Inflict
from battlearena.pf2e.abilities.language.harm import Harm
from battlearena.pf2e.abilities.language.illusions import LetFall
from battlearena.pf2e.abilities.language.minds import Compelled
from battlearena.pf2e.abilities.language.rules import Casting
from battlearena.pf2e.abilities.language.triggers import Trigger
from battlearena.pf2e.abilities.parts import Gear
from battlearena.pf2e.abilities.spells import cast
from battlearena.pf2e.abilities.terms import Condition
from battlearena.pf2e.combat.reactions import responses
from battlearena.pf2e.combat.senses.perception import detection
from battlearena.pf2e.combat.senses.stealth import contest, cover_bonus
from tests.pf2e.scenario import Skirmish, damage, dummy, strike


def seen(fight, viewer, who):
    return detection(fight.state, fight[viewer], fight[who]).label


def caster(spell, rank, **edition):
    return dummy("Caster", abilities=(cast(spell, Casting(rank, 20, 10), **edition),))


def test_light_blindness_blinds_for_a_turn_and_then_dazzles(real_creature):
    fight = Skirmish([(dummy(), 0, 0)], [(real_creature("Morlock"), 5, 0)])
    fight.fight.push(*responses(fight.state, fight[1], Trigger.ENTERS, fight[1]))
    assert seen(fight.refresh().turn_of(fight[1]), 1, 0) == "hidden"
    assert seen(fight.turn_of(fight[0]), 1, 0) == "concealed"


def test_a_poltergeist_shows_itself_to_frighten_until_its_next_turn(real_creature):
    fight = Skirmish([(real_creature("Poltergeist"), 0, 0)], [(dummy(), 3, 0)]).do("Frighten", dice="d20=1")
    assert (seen(fight, 1, 0), fight[1].conditions[Condition.FRIGHTENED]) == ("observed", 2)
    assert Condition.FLEEING in fight[1].conditions


def test_hidden_movement_outlasts_being_seen(real_creature):
    rows = ("...#...",) * 2 + (".......",) * 2
    fight = Skirmish([(real_creature("Choker"), 2, 0)], [(dummy(), 4, 0)], rows=rows)
    fight.do("Stride", (4, 1)).do("Strike", dice="d20=2")
    assert fight.checks[-1][1] == 18


def test_a_mist_stalker_is_concealed_but_sees_through_its_mist(real_creature):
    fight = Skirmish([(real_creature("Mist Stalker"), 0, 0)], [(dummy(), 2, 0)])
    assert (seen(fight, 1, 0), seen(fight, 0, 1)) == ("concealed", "observed")


def test_a_raging_wolverine_hits_harder(real_creature):
    fight = Skirmish([(real_creature("Giant Wolverine"), 0, 0)], [(dummy(), 2, 0)]).do("Wolverine Rage")
    assert fight.do("Strike: Claw", dice="d20=10 d4=1,1").damage == [13]
    assert fight[0].creature.ac == 20
    assert not fight.offers("Demoralize")


def test_invisibility_ends_after_the_attack_that_it_helped():
    fight = Skirmish([(caster("Invisibility", 2), 0, 0)], [(dummy(), 1, 0)]).do("Invisibility")
    assert seen(fight, 1, 0) == "hidden"
    assert fight.do("Strike", dice="d20=2").checks == [(12, 18, "failure")]
    assert seen(fight, 1, 0) == "observed"


def test_mirror_images_take_hits_and_near_misses():
    fight = Skirmish([(caster("Mirror Image", 2, legacy=True), 0, 0)], [(dummy(), 1, 0)]).do("Mirror Image")
    fight.turn_of(fight[1]).do("Strike", dice="d20=10 d4=2").do("Strike", dice="d20=14")
    assert fight.do("Strike", dice="d20=20 d2=2 d6=1").damage == [5]
    assert not fight[0].effects


def an_illusion_beside_the_foe():
    fight = Skirmish([(caster("Illusory Creature", 2), 0, 0)], [(dummy(), 4, 0)]).do(
        "Illusory Creature", "Medium", (3, 0)
    )
    return fight.do("Strike", dice="d20=10 d4=4,4,4").turn_of(fight[1])


def test_disbelieving_an_illusory_creature_undoes_half_of_its_damage():
    fight = an_illusion_beside_the_foe()
    assert fight[1].hp == 88
    assert fight.do("Seek", dice="d20=10")[1].hp == 94


def test_a_hit_ends_an_illusory_creature():
    fight = an_illusion_beside_the_foe()
    assert fight.do("Strike", dice="d20=10 d6=1")[2].fate != "fighting"


def test_an_illusory_creature_of_a_higher_rank_can_be_larger():
    fight = Skirmish([(caster("Illusory Creature", 3), 0, 0)], [(dummy(), 9, 0)]).do("Illusory Creature")
    assert fight.options[-1] == "Huge"
    assert fight.do("Huge", (3, 0))[2].space.side == 3


@pytest.mark.parametrize("dice", ["d20=10 d4=2", "d20=9"])
def test_a_bomb_that_meets_a_mirror_image_does_not_splash(dice):
    bomber = dummy(strikes=(strike("Bomb", dice="1d6 fire plus 1 splash fire", increment=20),))
    fight = Skirmish([(caster("Mirror Image", 2, legacy=True), 0, 0)], [(bomber, 2, 0)]).do("Mirror Image")
    assert fight.turn_of(fight[1]).do("Strike", dice=dice).damage == []


def test_a_stealth_remark_counts_where_it_can_arise(real_creature):
    fight = Skirmish([(real_creature("Giant Chameleon"), 0, 0)], [(dummy(), 4, 0)])
    assert fight.do("Hide", dice="d20=10").modifiers == [13]


def test_a_vexgit_is_easily_heard(real_creature):
    fight = Skirmish([(real_creature("Vexgit"), 0, 0)], [(dummy(), 4, 0)])
    assert contest(fight.state, fight[0], fight[1], "Sneak", cover_bonus(0)).dc.total == 22


def test_a_kushtaka_does_not_detect_a_ghost(real_creature):
    ghost = dummy(traits=("incorporeal", "undead"))
    assert seen(Skirmish([(real_creature("Kushtaka"), 0, 0)], [(ghost, 2, 0)]), 0, 1) == "undetected"


def test_a_vampire_flees_a_symbol_and_keeps_off_until_it_overcomes_that(real_creature):
    fight = Skirmish(
        [(real_creature("Priest of Pharasma"), 0, 0)], [(real_creature("Vampire Servitor"), 1, 0)]
    )
    priest, vampire = fight[0], fight[1]
    fight.hold(priest).do("Vampire Vulnerabilities").do("End turn")
    while fight.topic != "action":
        fight.do(fight.fight.decision.options[0].id)
    assert vampire.actions == 2
    assert not fight.offers("Overcome")
    fight.place(vampire, 4, 0)
    fight.refresh().do("Stride")
    assert (fight.offers((3, 0)), fight.offers((2, 0))) == (True, False)
    fight.do((3, 0)).turn_of(priest).do("Vampire Vulnerabilities").turn_of(vampire)
    assert fight.do("Overcome", dice="d20=20").do("Stride").offers((1, 0))


def test_darkvision_does_not_pierce_a_shadow_scream(real_creature):
    fight = Skirmish([(real_creature("Sacristan"), 0, 0)], [(dummy(senses=("darkvision",)), 9, 0)])
    assert seen(fight.do("Shadow Scream"), 1, 0) == "hidden"


def test_a_ghoul_borrows_a_skill_from_what_it_has_eaten(real_creature):
    fight = Skirmish([(real_creature("Ghoul Soldier"), 0, 0)], [(dummy(hp=1), 1, 0), (dummy(), 3, 0)])
    fight.apply(Harm((damage("50 fire"),)), source=fight[0], target=fight[1])
    fight.do("Consume Flesh", dice="d6=1,1").do("Demoralize", "Grave Knowledge", dice="d20=10")
    assert fight.modifiers == [8]


def test_a_hallucinated_viper_is_dropped_and_fled_from():
    fight = Skirmish([(dummy(), 0, 0)], [(dummy(gear=(Gear("Club"),)), 9, 0)])
    viper = LetFall(everything=False, then=(Grant((Compelled("flee-item"),)),))
    fight.apply(viper, source=fight[0], target=fight[0])
    assert not fight[0].effects
    fight.hold(fight[1], "Club").apply(viper, source=fight[0], target=fight[1]).do("End turn")
    assert fight.state.litter
    assert fight.topic == "destination" or fight.at(fight[1]) != (9, 0, 0)


def bots_choice(fight):
    decision = fight.refresh().fight.decision
    chosen = GreedyManager("a").choose(decision, lambda: fight.fight.view(decision.seat))
    return next(option.label for option in decision.options if option.id == chosen)


def test_a_badly_hurt_bot_retreats_unseen(real_creature):
    fight = Skirmish([(real_creature("Kobold Dragon Mage (Black)"), 0, 0)], [(dummy(), 1, 0)])
    fight[0].hp = 5
    assert bots_choice(fight) == "Illusory Retreat"


def test_the_fright_of_an_ominous_dream_outlasts_the_sleep(real_creature):
    fight = Skirmish([(real_creature("Jaathoom"), 0, 0)], [(dummy(), 3, 0)])
    asleep = Inflict(Condition.UNCONSCIOUS, upright=True)
    fight.apply(asleep, source=fight[0], target=fight[1], traits=("sleep",))
    fight.do("Ominous Dreams", dice="d20=10")
    fight.apply(Harm((damage("1 fire"),)), source=fight[0], target=fight[1])
    assert fight[1].conditions == {Condition.FRIGHTENED: 2}
