"""An exported position reads back equal."""

import random

import pytest
from msgspec.structs import replace

from game.content.definitions import Definitions
from game.files.scenarios import load_scenario, open_scenario
from game.files.scenarios.export import is_exportable, scenario_text
from game.rules.combat.position import Fight, Revival
from game.rules.match.position import Match
from tests.by_hand import record_answer
from tests.combat import play as fights
from tests.dm.random_dm import random_answer, random_fight, random_match
from tests.effort import seeds


def read_back(session, folder):
    path = folder / "export.toml"
    path.write_text(scenario_text(session), encoding="utf-8")
    return open_scenario(load_scenario(path))


def unnamed(member):
    """A file writes names out, apart, and drops what only an earlier sheet could reach."""
    sheet = replace(Definitions().equip(member.sheet), name="", bundled=False)
    return replace(member, sheet=sheet)


def match_essence(match: Match):
    """A file is at the start of the turn, before the prone stand up, and has no dead."""
    kept = [who for who, player in enumerate(match.players) if not player.out]
    players = tuple(
        replace(
            unnamed(player),
            prone=player.prone or player.movement == "stood",
            movement="no",
            idle_turn=player.idle_turn * (player.idle_turn == match.turn),
            released=False,
        )
        for player in (match.players[who] for who in kept)
    )
    spheres = tuple(
        replace(s, reserved=replace(s.reserved, thrower=kept.index(s.reserved.thrower)))
        if s.reserved
        else s
        for s in match.spheres
    )
    clubs = tuple(replace(club, bundled=False) for club in match.clubs)
    return replace(match, players=players, spheres=spheres, clubs=clubs)


def fight_essence(fight: Fight):
    """A file has no removed fighters, and counts its turns afresh."""
    kept = [who for who, fighter in enumerate(fight.fighters) if fighter.condition != "gone"]
    now = None, fight.turn.number
    fighters = tuple(
        replace(
            unnamed(fighter),
            chose_line=False,
            spent=tuple((key, turn and 0) for key, turn in fighter.spent if turn in now),
            turns_down=fighter.turns_down * fighter.alive,
            revival=fighter.revival and Revival(kept.index(fighter.revival.reviver), 0),
        )
        for fighter in (fight.fighters[who] for who in kept)
    )
    return replace(
        fight,
        fighters=fighters,
        turn=replace(
            fight.turn, active=kept.index(fight.turn.active), number=0, improvised=0, throws=0
        ),
        field=replace(fight.field, name="", cover=fight.covers, bundled=False),
        clubs=tuple(replace(club, bundled=False) for club in fight.clubs),
        skipping=(),
        brawl=False,
    )


@pytest.mark.parametrize("seed", seeds(2, 6))
@pytest.mark.parametrize("begin", [random_match, random_fight])
def test_a_position_from_random_play_reads_back_equal(begin, seed, tmp_path):
    rng = random.Random(seed)
    session = begin(rng)
    while session.state.prompt:
        in_match = isinstance(session.position, Match)
        if is_exportable(session.state) and rng.random() < (0.5 if in_match else 0.1):
            again = read_back(session, tmp_path)
            essence = match_essence if in_match else fight_essence
            assert essence(again.position) == essence(session.position)
            assert again.dice.seed == session.dice.seed
            assert not in_match or again.brawl_rules == session.brawl_rules
        record_answer(session, random_answer(rng, session))


def test_the_downed_keep_their_line_and_a_full_gauge_can_be_read(tmp_path):
    fighters = [fights.Ana(), fights.Bo(current=0), fights.Rex()]
    script = "dm line Bo front; dm set Ana red 999; Ana channel red"
    again = read_back(fights.play(fighters, script, dm=True).session, tmp_path).position
    assert (again.fighters[1].line, max(again.fighters[0].mana)) == ("front", 999)
