import io
import shutil
import tomllib
from pathlib import Path

import pytest

from battlearena.cli.pf2e.bouts import Card, seat_players
from battlearena.cli.pf2e.refilling import refill_by_hand
from battlearena.pf2e import Bestiary, Event
from battlearena.pf2e.arena.modes import MODES
from battlearena.pf2e.arena.teams import Team

TEAMS = sorted((Path(__file__).parents[2] / "examples" / "teams").glob("starter-*.txt"))


def teams_for(mode):
    return (TEAMS * 2)[: MODES[mode].managers[0] * MODES[mode].waves]


@pytest.fixture
def own_teams(tmp_path):
    return [Path(shutil.copy(path, tmp_path)) for path in TEAMS]


@pytest.mark.parametrize("mode", MODES)
def test_every_game_finishes_and_its_record_verifies(arena, tmp_path, mode):
    record = tmp_path / "game.json"
    run = arena("pf2e", "fight", *teams_for(mode), "--mode", mode, "--seed", 1, "--record", record, "--json")
    assert run.status == 0
    assert run.json["winner"] in (0, 1, None)
    assert (run.json["monster"] is not None) == ("monster" in mode)
    assert arena("verify", record, "--json").json["replayed"]
    assert run.json["reason"] in arena("replay", record).out


def test_when_the_monster_wins_no_manager_does(arena, tmp_path):
    (cub := tmp_path / "cub.txt").write_text("Moor Wolf")
    report = arena("pf2e", "fight", cub, cub, "--mode", "monster-bash", "--seed", 1, "--json").json
    assert (report["winner"], report["reason"]) == (None, "the monster outlived every team")


@pytest.mark.parametrize(
    ("mode", "named", "seats"),
    [
        ("tag-team", "human,random", "human human random random"),
        ("tag-team", "human,greedy,random,human", "human greedy random human"),
        ("monster-bash", "human,random", "human random greedy"),
        ("monster-bash", "greedy,greedy,human", "greedy greedy human"),
        ("tag-team-monster-bash", "human,greedy,random", "human human greedy greedy random"),
        ("tag-team-monster-bash", "human,random,human,random", "human random human random greedy"),
    ],
)
def test_players_are_named_by_side_or_by_manager(mode, named, seats):
    assert seat_players(named, MODES[mode], MODES[mode].managers[0]) == seats.split()


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (("--mode", "massacre"), 2, "takes 6 teams"),
        (("--mode", "king of hill"), 2, "Did you mean king-of-the-hill"),
        (("--mode", "king-of-the-hill", "--map", "colosseum"), 1, "needs a map with a crown"),
        (("--monster", "no such thing"), 2, "no such thing"),
        (("--final",), 2, "has no final"),
        (("--friendly", "--option", "no-friendly-games"), 1, "no friendly games"),
        (("--option", "hero-cap"), 2, "hero-point-cap"),
        (("--mode", "monster-bash", "--players", "human"), 2, "2 sides and a monster"),
    ],
)
def test_a_game_that_cannot_be_played_says_why(arena, arguments, status, cause):
    run = arena("pf2e", "fight", *TEAMS[:2], *arguments)
    assert (run.status, cause in run.err) == (status, True)


def test_update_buries_the_dead_and_credits_the_survivors(arena, own_teams):
    before = [path.read_text() for path in own_teams[:2]]
    report = arena("pf2e", "fight", *own_teams[:2], "--seed", 1, "--update", "--json").json
    winner, fates = own_teams[report["winner"]], report["teams"][report["winner"]]
    members = tomllib.loads(winner.read_text())["members"]
    assert [(member["name"], member["games"]) for member in members] == [(name, 1) for name in fates["alive"]]
    assert arena("pf2e", "check", winner).status == 0
    assert arena("pf2e", "check", own_teams[1 - report["winner"]], "--json").json["members"] == []
    assert [Path(f"{path}.bak").read_text() for path in own_teams[:2]] == before


@pytest.mark.parametrize("flags", [(), ("--update", "--friendly")])
def test_team_files_are_left_alone_without_update_and_after_a_friendly(arena, own_teams, flags):
    arena("pf2e", "fight", *own_teams[:2], "--seed", 1, *flags)
    assert [path.read_text() for path in own_teams] == [path.read_text() for path in TEAMS]


def test_a_friendly_final_hires_nobody_for_good(arena, own_teams):
    for path in own_teams[:4]:
        path.write_text("Moor Wolf")
    how = "--mode", "tag-team", "--final", "--friendly", "--update", "--seed", 1
    assert arena("pf2e", "fight", *own_teams[:4], *how).status == 0
    assert {path.read_text() for path in own_teams[:4]} == {"Moor Wolf"}


def test_a_refused_fight_leaves_the_backup_alone(arena, own_teams):
    backup = Path(f"{own_teams[0]}.bak")
    backup.write_text("Old Fang: Moor Wolf")
    own_teams[0].write_text("9x Moor Wolf")
    assert arena("pf2e", "fight", *own_teams[:2], "--update").status == 1
    assert "two outputs" in arena("pf2e", "fight", *own_teams[:2], "--update", "--record", backup).err
    assert backup.read_text() == "Old Fang: Moor Wolf"


def test_an_edit_made_during_the_fight_is_kept_in_the_backup(arena, own_teams, monkeypatch):
    play = Card.play

    def edit_and_play(*arguments):
        own_teams[0].write_text("Rex: Dusk Lynx")
        return play(*arguments)

    monkeypatch.setattr(Card, "play", edit_and_play)
    assert "edited during the fight" in arena("pf2e", "fight", *own_teams[:2], "--update", "--seed", 1).err
    assert Path(f"{own_teams[0]}.bak").read_text() == "Rex: Dusk Lynx"


def test_a_private_team_file_stays_private(arena, own_teams):
    own_teams[0].chmod(0o600)
    arena("pf2e", "fight", *own_teams[:2], "--update", "--seed", 1)
    assert {Path(f"{own_teams[0]}{end}").stat().st_mode & 0o777 for end in ("", ".bak")} == {0o600}


def test_one_file_cannot_be_updated_for_both_sides(arena, own_teams):
    assert "listed twice" in arena("pf2e", "fight", own_teams[0], own_teams[0], "--update").err


def test_the_winning_partners_refill_and_fight_the_final(arena, own_teams, tmp_path):
    how = ("--mode", "tag-team", "--final", "--update", "--seed", 2, "--record", tmp_path / "tag.json")
    report = arena("pf2e", "fight", *own_teams[:4], *how, "--json").json
    final = report["final"]
    assert final["finalists"] == [[0, 1], [2, 3]][report["winner"]]
    for index, fates in zip(final["finalists"], final["teams"], strict=True):
        assert set(report["teams"][index]["alive"]) <= {*fates["alive"], *fates["dead"]}
    champion = final["finalists"][final["winner"]]
    games = {
        each["name"]: each["games"] for each in tomllib.loads(own_teams[champion].read_text())["members"]
    }
    assert games == {name: 1 + (name in report["teams"][champion]["alive"]) for name in games}
    assert arena("verify", tmp_path / "tag-final.json").status == 0


def test_a_person_refills_at_the_prompt(capsys, monkeypatch):
    bestiary = Bestiary.open()
    kind = next(listing.name for listing in bestiary.at_level(4) if listing.rarity == "common")
    monkeypatch.setattr("sys.stdin", io.StringIO(f"done\nNonsense\n3x {kind}\nBrute: {kind}\ndone\n"))
    team = refill_by_hand(Team("Wiped", ()), bestiary, Event(), "1")
    assert [member.name for member in team.members] == ["Brute"]
    told = capsys.readouterr().err
    assert all(words in told for words in ("Nonsense", "240", "80 XP to spend"))


def test_a_hire_at_the_prompt_cannot_claim_games(capsys, monkeypatch):
    typed = 'members = [{creature = "Dusk Lynx", games = 6}]\nMoor Wolf\ndone\n'
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    team = refill_by_hand(Team("Wiped", ()), Bestiary.open(), Event(), "1")
    assert [member.name for member in team.members] == ["Moor Wolf"]
    assert "A hire is a recruit" in capsys.readouterr().err


def test_the_games_are_listed(arena):
    listed = {game["mode"]: game for game in arena("pf2e", "games", "--json").json["games"]}
    assert (listed["blitz"]["teams"], listed["monster-bash"]["map"]) == (
        "6 teams (3 for each manager)",
        "monster-pit",
    )
