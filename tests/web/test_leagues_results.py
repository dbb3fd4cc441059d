"""Stables in a league, and the results that an Arena Master enters, voids and corrects."""

import pytest

from battlearena.web.leagues import office, seating
from battlearena.web.models import Rating, Table
from battlearena.web.models.leagues import Entrant
from battlearena.web.models.stables import Fighter, Stable
from battlearena.web.stables import keeping
from battlearena.web.stables.careers import roster
from battlearena.web.stables.entering import team_file
from tests.web.leagues import Season, refusal, taken, work
from tests.web.stable_yard import admit, found, play
from tests.web.visitors import ready_made

pytestmark = pytest.mark.django_db


def living(name):
    """Each creature's games and rank."""
    careers = roster(Stable.objects.get(name=f"{name}'s pack")).living
    return {career.fighter.name: (career.games, career.rank) for career in careers}


def wins():
    return dict(Rating.objects.values_list("user__username", "wins"))


def test_an_entrant_names_a_stable_of_their_own_that_fits():
    cup = Season(2, "pf2e", begin=False)
    ann, ben = cup.players.values()
    theirs = keeping.found(ben.user, "Moor Wolf", cup.league.terms)
    higher = keeping.found(ann.user, "Moor Wolf", cup.league.terms | {"level": 3})
    for chosen in [], [theirs.pk], [higher.pk], ["x"]:
        assert "one of your stables" in refusal(ann.post(cup.url, {"do": "accept", "stable": chosen}))


def test_only_the_entered_stable_can_be_fielded():
    cup = Season(2, "pf2e")
    ann, table = cup.players["Ann"], cup.table("Ann", "Ben").id
    other = keeping.found(ann.user, "Moor Wolf", cup.league.terms, "Ringers")
    for lineup in ready_made("pf2e"), team_file(roster(other)):
        assert "entered this league with Ann's pack" in ann.call(f"tables/{table}/accept", lineup=lineup).text
    page = ann.get(f"/t/{table}").text
    assert "s pack" in page
    assert "Ringers" not in page


def test_a_massacre_takes_three_stables_in_any_order():
    cup = Season(2, "pf2e", mode="massacre")
    ann, table = cup.players["Ann"], cup.table("Ann", "Ben")
    offers = dict(seating.offers(table, ann.user))
    assert len(offers) == 6
    ann.does(table.id, "accept", lineup=offers["Third wave, then Ann's pack, then Second wave"])
    cup.sit("Ben", "Ann")
    assert cup.table("Ann", "Ben").status == "playing"


def test_real_games_make_a_veteran_and_bury_the_dead_but_are_never_rated():
    cup = Season(4, "pf2e", rated="on")
    cup.enter("Ann", "Dan", dead=["Dan-Fang"])
    cup.enter("Ann", "Ben", dead=["Ann-Claw"])
    cup.enter("Cat", "Ann", dead=[])
    assert living("Ann") == {"Ann-Fang": (3, "veteran")}
    assert cup.points() == {"Ann": 6, "Cat": 3, "Ben": 0, "Dan": 0}
    assert "from a real table, as a win for Ann, with Dan-Fang dead" in cup.log()
    assert not Rating.objects.exists()


def test_a_refused_real_game_changes_nothing_and_keeps_the_form():
    cup = Season(4, "pf2e", rated="on")
    assert "fought in this game" in refusal(cup.rule("Ann", "Dan", "enter", winner="Ann", dead=["Ben-Fang"]))
    reply = cup.rule("Ann", "Dan", "enter", winner="monster", dead=["Dan-Fang"])
    assert "Choose the winner" in refusal(reply)
    assert f'value="{Fighter.objects.get(name="Dan-Fang").pk}" checked' in reply.text
    assert (cup.table("Ann", "Dan").status, cup.table("Ann", "Dan").rated) == ("open", True)


def test_a_game_that_has_begun_is_not_overwritten():
    cup = Season(2)
    cup.sit("Ann", "Ben")
    cup.sit("Ben", "Ann")
    for action in "enter", "award":
        assert "being played" in refusal(cup.rule("Ann", "Ben", action, winner="Ann"))


def test_a_bot_is_never_at_a_real_table():
    cup = Season(1, bots=1)
    assert "A bot cannot" in refusal(cup.rule("Ann", "Greedy bot 1", "enter", winner="Ann"))


def test_both_lose_to_the_monster():
    cup = Season(2, "pf2e", mode="monster-bash")
    cup.enter("Ann", "Ben", winner="monster")
    assert (cup.said("Ann", "Ben"), cup.points()) == ("Both lose to the monster", {"Ann": 0, "Ben": 0})


def test_a_correction_recomputes_careers_and_standings_and_names_the_later_games():
    cup = Season(4, "pf2e")
    for loser in "Dan", "Cat", "Ben":
        cup.enter("Ann", loser)
    assert living("Ann")["Ann-Fang"] == (3, "veteran")
    taken(cup.rule("Ann", "Dan", "correct", winner="Dan", dead=["Ann-Fang"]))
    assert living("Ann") == {"Ann-Claw": (3, "veteran")}
    assert cup.points() == {"Ann": 6, "Dan": 3, "Ben": 0, "Cat": 0}
    posthumous = ["Ann-Fang was fielded, but had already died."]
    assert cup.affected() == {cup.table("Ann", other).id: posthumous for other in ("Cat", "Ben")}
    assert posthumous[0] in cup.master.get(cup.fixture("Ann", "Dan").get_absolute_url()).text


def test_a_void_round_robin_game_counts_for_nothing_until_it_is_reopened():
    cup = Season(2, "pf2e")
    cup.enter("Ann", "Ben", dead=["Ben-Fang"])
    taken(cup.rule("Ann", "Ben", "void"))
    assert (cup.said("Ann", "Ben"), cup.points()) == ("Void", {"Ann": 0, "Ben": 0})
    assert living("Ben") == {"Ben-Fang": (0, None), "Ben-Claw": (0, None)}
    taken(cup.rule("Ann", "Ben", "reopen"))
    assert (cup.league.status, cup.league.champions) == ("running", [])
    cup.play("Ben", "Ann")
    assert cup.league.champions == ["Ben"]


def test_ratings_follow_the_correction_of_a_game_played_here():
    cup = Season(2, rated="on")
    cup.play("Ann", "Ben")
    assert "reason" in refusal(cup.rule("Ann", "Ben", "correct", winner="Ben", reason=""))
    taken(cup.rule("Ann", "Ben", "correct", winner="Ben"))
    assert (wins(), cup.league.champions) == ({"Ann": 0, "Ben": 1}, ["Ben"])
    taken(cup.rule("Ann", "Ben", "void"))
    assert wins() == {}


def test_a_master_cannot_amend_their_own_rated_game(administrator):
    cup = Season(1, begin=False, rated="on")
    cup.players["Meg"] = cup.master
    cup.does("invite", names="meg")
    cup.accept("Ann")
    cup.accept("Meg")
    cup.does("begin")
    cup.play("Ann", "Meg")
    for action in "void", "correct":
        assert "only the administrator" in refusal(cup.rule("Ann", "Meg", action, winner="Meg"), 403)
    taken(cup.rule("Ann", "Meg", "correct", by=administrator, winner="Meg"))
    assert wins() == {"Ann": 0, "Meg": 1}


def test_a_master_cannot_reach_a_table_outside_the_fixture(meet):
    cup, table = Season(2), meet("vtes")
    assert cup.rule("Ann", "Ben", "void", table=table).status_code == 404
    assert Table.objects.get(pk=table).status == "playing"


def test_the_administrators_own_page_amends_a_league_too(administrator):
    cup = Season(2)
    cup.play("Ann", "Ben")
    form = {"do": "void", "reason": "Collusion"}
    taken(administrator.post(f"/admin/tables/{cup.table('Ann', 'Ben').id}", form))
    work()
    assert cup.said("Ann", "Ben") == "Void"
    assert "The administrator voids Ben v Ann (round 1): Collusion." in cup.log()


def semi_finals():
    cup = Season(4, pairing="knockout")
    cup.play("Ann", "Dan")
    cup.play("Ben", "Cat")
    return cup


def test_a_corrected_knockout_pairs_an_unbegun_later_round_afresh():
    cup = semi_finals()
    stale = cup.sit("Ann", "Ben")
    taken(cup.rule("Ann", "Dan", "correct", winner="Dan"))
    assert (Table.objects.get(pk=stale).status, cup.table("Dan", "Ben").status) == ("cancelled", "open")
    assert "Ann v Ben (final) is off" in cup.log()


def test_a_void_knockout_game_is_replayed_while_the_next_round_waits():
    cup = semi_finals()
    taken(cup.rule("Ann", "Dan", "void"))
    assert (cup.bracket()[-1], Table.objects.filter(status="open").count()) == ("Ben", 1)
    cup.play("Dan", "Ann")
    assert cup.table("Dan", "Ben").status == "open"


def test_a_later_round_that_was_played_is_named_and_stands_until_it_is_voided():
    cup = semi_finals()
    cup.play("Ann", "Ben")
    final = cup.table("Ann", "Ben").id
    taken(cup.rule("Ann", "Dan", "correct", winner="Dan"))
    assert (cup.affected(), cup.league.champions) == ({final: ["Ann reached it by the old result."]}, ["Ann"])
    assert "an earlier result has changed" in cup.master.get(cup.url).text
    taken(cup.rule("Ann", "Ben", "void"))
    cup.play("Dan", "Ben")
    assert cup.league.champions == ["Dan"]


def test_correcting_a_drawn_knockout_game_calls_off_its_replay():
    cup = Season(2, pairing="knockout")
    cup.enter("Ann", "Ben", winner="draw")
    taken(cup.rule("Ann", "Ben", "correct", winner="Ben"))
    assert (cup.league.champions, cup.table("Ann", "Ben").status) == (["Ben"], "cancelled")


def test_the_master_admits_an_entrants_veterans_who_then_play_rated(alice, stranger):
    cup = Season(2, "pf2e", rated="on")
    stable = Entrant.objects.get(user__username="Ann").stables.get()
    page = f"{cup.url}/stables/{stable.pk}"
    form = {f"games-{Fighter.objects.get(name='Ann-Fang').pk}": "4", "note": "The club's spring season"}
    for visitor in cup.players["Ann"], stranger:
        assert visitor.post(page, form).status_code == 403
    outsiders = keeping.found(alice.user, "Moor Wolf", cup.league.terms)
    assert cup.master.post(f"{cup.url}/stables/{outsiders.pk}", form).status_code == 404
    reply = cup.master.post(page, form | {"note": ""})
    assert ("Say where" in refusal(reply), 'value="4"' in reply.text) == (True, True)
    taken(cup.master.post(page, form))
    assert living("Ann")["Ann-Fang"] == (4, "veteran")
    assert "(Ann-Fang, 4): The club's spring season." in cup.log()
    cup.play("Ann", "Ben")
    assert wins() == {"Ann": 1, "Ben": 0}


def test_a_wave_that_never_came_on_at_a_real_table_earns_nothing():
    cup = Season(2, "pf2e", mode="massacre")
    anns = [*Stable.objects.filter(owner__username="Ann").order_by("pk")]
    assert "never came on" in cup.master.get(cup.fixture("Ann", "Ben").get_absolute_url()).text
    reply = cup.rule("Ann", "Ben", "enter", winner="Ann", reserve=[each.pk for each in anns])
    assert "At least one of Ann's waves" in refusal(reply)
    cup.enter("Ann", "Ben", reserve=[anns[1].pk])
    assert [roster(each).living[0].games for each in anns] == [1, 0, 1]
    assert cup.master.get(f"/t/{cup.table('Ann', 'Ben').id}", follow=True).status_code == 200


def test_a_rated_leagues_own_games_against_bots_count_towards_a_rank():
    cup, rated = Season(4, "pf2e", bots=1, rated="on"), []
    for fixture in [each for each in office.fixtures_of(cup.league) if len(each.pair) == 2]:
        names = sorted(entrant.name for entrant in fixture.pair)
        if "Ann" not in names:
            taken(cup.rule(*names, "award", winner=names[0]))
            continue
        table = Table.objects.get(pk=cup.sit(*names))
        if names[1] in cup.players:
            cup.sit(names[1], "Ann")
        play(table.id, loser=1 - table.seats.get(user__username="Ann").index)
        work()
        rated.append(Table.objects.get(pk=table.id).rated)
    assert (living("Ann")["Ann-Fang"], rated.count(True), rated[-1]) == ((4, "veteran"), 3, True)


def test_a_rated_league_refuses_at_once_a_rank_that_was_won_against_other_bots():
    cup = Season(1, "pf2e", rated="on", begin=False)
    stable = found(ann := cup.players["Ann"], "Fang: Moor Wolf")
    for _ in range(3):
        play(ann.challenge("pf2e", team_file(roster(stable)), opponent="bot"))
    assert "Fang is Veteran" in refusal(ann.post(cup.url, {"do": "accept", "stable": [stable.pk]}))


def test_a_veteran_that_another_master_admitted_may_enter_a_rated_league(alice):
    cup = Season(1, "pf2e", rated="on", begin=False)
    stable = found(ann := cup.players["Ann"], "Fang: Moor Wolf")
    admit(alice, "Fang", 3)
    taken(ann.post(cup.url, {"do": "accept", "stable": [stable.pk]}))
    assert cup.league.entrants.get().status == Entrant.Status.ENTERED
