"""The summoned and the dice of a fight, at a table: seats, undo, reports, outcomes and brawls."""

from fractions import Fraction

import pytest

from game.files.saves import limits
from game.files.saves.reading import load_save
from game.files.saves.writing import write_save
from game.machine.dice import Dice
from game.report import report_of
from game.rules.combat.commands import LetGo
from game.rules.combat.edits import EndFight
from game.rules.rulings import Rewound
from game.session.authority import owner_in
from game.session.rematch import rematch_of
from game.session.seats import DM, Seating, person
from tests.by_hand import always_asked, record_and_settle
from tests.combat.play import Ana, Bo, Rex, answer, casting, lost, sit, spell
from tests.dm.table import scripted
from tests.match import play as matches

DEFINED = {
    "abilities": {
        "call": spell("self", {"summon": "imp"}, {"shield": 1}),
        "blast": spell("rival", {"damage": "4d6", "saved": "half"}, save={"stat": "dex", "dc": 11}),
    },
    "creatures": {"imp": {"endurance": 5, "damage": 2}},
    "statuses": {
        "spiked": {"triggers": [{"when": "hurt", "target": "other", "effects": [{"damage": 2}]}]},
        "host": {"triggers": [{"when": "fight_starts", "effects": [{"summon": "imp"}]}]},
    },
}


def summoned(*commands):
    return sit(
        [Ana(**casting("call")), Bo(), Rex()], "Ana cast call", *commands, dm=True, **DEFINED
    )


def test_the_summoned_are_their_summoners_unless_the_computer_has_the_minions():
    fight, marta = summoned().position, person("Marta")
    seating = Seating().give(fight.sheet(0), marta)
    assert owner_in(fight, seating, 3) == marta
    assert owner_in(fight, seating.hand_minions("home", []), 3).level == "normal"


def test_the_summoned_are_reported_but_go_on_to_nothing():
    session = summoned("Ana end", "Bo end", "Imp attack Rex")
    session.submit(DM, EndFight("draw"))
    assert [each.dealt for each in report_of(session.moments).figures] == [0, 0, 0, 2]
    assert [each.summoned for each in session.outcome.characters.values()] == [0, 0, 0, 1]
    assert len(rematch_of(session, Dice(0)).position.fighters) == 3


def test_undo_sends_the_summoned_away():
    session = summoned()
    session.undo()
    assert len(session.position.fighters) == 3


def test_a_save_from_later_in_the_turn_of_a_summons_loads(tmp_path):
    write_save(path := tmp_path / "a.save", session := summoned("Ana next"))
    assert load_save(path).session.state == session.state


def test_a_game_too_long_to_load_never_replaces_its_save(tmp_path, monkeypatch):
    write_save(path := tmp_path / "a.save", summoned())
    before = path.read_bytes()
    monkeypatch.setattr(limits, "ENTRIES", 5)
    with pytest.raises(OSError):
        write_save(path, summoned("Ana end"))
    assert path.read_bytes() == before


def test_a_rewind_never_throws_afresh_but_a_second_cast_does():
    session = sit([Ana(**casting("blast", mana=2)), Rex(endurance=99)], seed=1, dm=True, **DEFINED)
    cast = answer(always_asked(session), "Ana cast blast Rex")

    def loss_after(*answers):
        for each in answers:
            record_and_settle(session, each)
        return lost(session.position.fighters[1])

    first = loss_after(cast, LetGo())
    session.rewind(Rewound())
    assert (loss_after(), loss_after(LetGo())) == (0, first)
    assert loss_after(cast) not in (first, 2 * first)


def test_a_report_credits_triggers_and_counts_saves_as_luck():
    fighters = [Ana(**casting("blast")), Rex(traits=["spiked"])]
    dice = {"Ana": [1, 2, 3, 4], "Rex": [11]}
    report = report_of(sit(fighters, "Ana cast blast Rex", dice=dice, **DEFINED).moments)
    assert [(each.dealt, each.taken) for each in report.figures] == [(5, 2), (2, 5)]
    assert report.luck["away"] == (1, 1, Fraction(1, 2)) and not report.luck["home"].rolls


def test_traits_fire_in_a_brawl_and_the_summoned_stay_behind():
    players = [matches.Ana("f5", traits=["host"]), matches.Rex("g5", holds="fire")]
    script = "Ana brawl Rex; fight dm status Rex spiked; fight Ana end; fight Imp attack Rex"
    imp = scripted(players, script, rules={"brawls": 1}, **DEFINED).position.fighters[2]
    assert (imp.sheet.name, lost(imp)) == ("Imp", 2)
    after = scripted(players, f"{script}; fight away surrender", rules={"brawls": 1}, **DEFINED)
    assert [(each.sheet.name, each.prone) for each in after.position.players] == [
        ("Ana", False),
        ("Rex", True),
    ]
