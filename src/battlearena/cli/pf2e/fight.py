"""`arena pf2e fight`."""

from typing import Annotated

import typer

from battlearena.cli.destinations import check_destinations
from battlearena.cli.output import JsonFlag, print_json
from battlearena.cli.pf2e.library import open_bestiary
from battlearena.cli.pf2e.options import (
    AsListedFlag,
    BooksOption,
    EventKind,
    EventOption,
    FundFlag,
    GoldShiftOption,
    LastRoundOption,
    LevelOption,
    MapOption,
    ModeOption,
    MonsterOption,
    QuietRoundsOption,
    SwitchesOption,
    TeamsArgument,
)
from battlearena.cli.play import PlayersOption, RecordOption, SeedOption, seed_or_fresh
from battlearena.core.errors import InputError

_UPDATE_HELP = "Write the survivors back to each team file. The old file is kept, as NAME.bak."


def fight(
    team_files: TeamsArgument,
    mode: ModeOption = "standard",
    level: LevelOption = 2,
    kind: EventOption = EventKind.STANDARD,
    map_name: MapOption = None,
    monster: MonsterOption = None,
    friendly: Annotated[bool, typer.Option("--friendly", help="Nobody dies, and nobody advances.")] = False,
    final: Annotated[bool, typer.Option("--final", help="After a Tag Team fight, play its final.")] = False,
    update: Annotated[bool, typer.Option("--update", help=_UPDATE_HELP)] = False,
    as_listed: AsListedFlag = False,
    fund: FundFlag = False,
    gold_shift: GoldShiftOption = 0,
    switches: SwitchesOption = None,
    books: BooksOption = None,
    quiet_rounds: QuietRoundsOption = 10,
    last_round: LastRoundOption = 50,
    players: PlayersOption = None,
    seed: SeedOption = None,
    record: RecordOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Play one game between teams of creatures."""
    from battlearena.cli.pf2e.admission import monster_for
    from battlearena.cli.pf2e.bouts import Card, seat_players
    from battlearena.cli.pf2e.team_updates import TeamFiles
    from battlearena.pf2e.arena.game import count_managers
    from battlearena.pf2e.arena.maps import read_map
    from battlearena.pf2e.arena.modes import mode_called
    from battlearena.pf2e.arena.modes.tag_team import TagTeam
    from battlearena.pf2e.arena.options import EventOptions
    from battlearena.pf2e.arena.team_rules import check_books
    from battlearena.pf2e.arena.teams import Event

    game, seed, bestiary = mode_called(mode), seed_or_fresh(seed), open_bestiary()
    if final and game is not TagTeam:
        raise InputError(f"{game.title} has no final. --final goes with --mode {TagTeam.name()}.")
    options = EventOptions.read(
        switches or (), books or (), quiet_rounds, last_round, fund=fund, gold_shift=gold_shift
    )
    event = Event(level, kind.value, options)
    check_books(bestiary, event.options)
    seated = seat_players(players, game, count_managers(game, len(team_files)))
    files = TeamFiles(team_files, bestiary, update=update and not friendly)
    beast = monster_for(monster, bestiary, event, game, seed)
    card = Card(bestiary, event, read_map(map_name) if map_name else None, friendly, as_listed, seed, as_json)
    check_destinations(record)
    final_record = record.with_stem(f"{record.stem}-final") if record and final else None
    check_destinations(record, final_record, *files.backups)

    bout = card.play(game, files.teams, seated, record, beast)
    files.save(dict(enumerate(bout.teams_after)))
    report = bout.report
    if final:
        report["final"] = None
        if finalists := bout.winners:
            last = card.play_final(
                [bout.teams_after[n] for n in finalists], [seated[n] for n in finalists], final_record
            )
            files.save(dict(zip(finalists, last.teams_after, strict=True)))
            report["final"] = last.report | {"finalists": finalists}
    if as_json:
        print_json(report)
