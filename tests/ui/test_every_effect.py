"""Each kind of effect, all the way: the editor, its file, its words, the rules and the table."""

import pytest
from msgspec.structs import replace

from game.ai.players import decide
from game.content.abilities import EFFECT_KINDS
from game.files import library
from game.machine.state import refusal
from game.rules.combat import events
from game.rules.combat.commands import Attack, Cast
from game.rules.combat.resolving import Interpreting
from game.text.combat import cards
from game.text.log import log_entry
from game.ui.gfx.effects import Effects
from game.ui.play.combat.choreography import Choreography
from game.ui.play.combat.stage import Stage
from game.ui.play.cues import cues
from game.ui.play.homebrew_cues import HOMEBREW_CUES
from tests.ui.fight_mouse import give
from tests.ui.test_dm import click

ANA, BO, REX = range(3)
# For each kind: its effect in a file, its target, and the event that shows that it worked.
EFFECTS = {
    "damage": ('damage = "2d6"', "rival", events.Damaged),
    "heal": ("heal = 3", "self", events.Healed),
    "shield": ("shield = 3", "self", events.Shielded),
    "burn": ("burn = 2, turns = 2", "rival", events.Afflicted),
    "regen": ("regen = 2, turns = 2", "self", events.Afflicted),
    "move": ('move = "back"', "rival", events.ChangedLine),
    "counter": ("counter = true", "stack", events.Countered),
    "revive": ("revive = true", "downed", events.Rose),
    "strengthen": ("strengthen = 2, turns = 2", "self", events.Afflicted),
    "weaken": ("weaken = 2, turns = 2", "rival", events.Afflicted),
    "drain_ap": ("drain_ap = 1", "rival", events.ApDrained),
    "drain_mana": ("drain_mana = 1", "rival", events.ManaDrained),
    "cover": ("cover = 4", "self", events.CoverRaised),
    "cleanse": ("cleanse = true", "self", events.Cleansed),
    "status": ('status = "damp", turns = 2', "rival", events.StatusGiven),
    "remove": ('remove = "damp"', "self", events.StatusEnded),
    "gain_ap": ("gain_ap = 1", "self", events.ApGained),
    "gain_mana": ('gain_mana = 2, colour = "blue"', "self", events.ManaGained),
    "gain_energy": ("gain_energy = 2", "self", events.EnergyGained),
    "summon": ('summon = "pup"', "self", events.Summoned),
    "by_dm": ("by_dm = true", "rival", None),
}
FIGHT = """
game = "combat"
turn = {{ of = "{turn}" }}
[[fighters]]
name = "Ana"
team = "home"
knows = ["card"]
mana = {{ red = 1 }}
current = 9
statuses = [{{ id = "damp" }}]
[[fighters]]
name = "Bo"
team = "home"
current = 0
[[fighters]]
name = "Rex"
team = "away"
mana = {{ red = 2 }}
"""
CARD = """
[statuses]
damp = {{ changes = {{ taken = 1 }} }}
[creatures]
pup = {{ endurance = 3 }}
[abilities]
card = {{ cost = {{ any = 1 }}, target = "{aim}", text = "So be it.", effects = [{{ {effect} }}] }}
"""


@pytest.mark.parametrize("kind", EFFECT_KINDS)
def test_an_effect_goes_all_the_way(kind, sit, home):
    effect, aim, sign = EFFECTS[kind]
    written = CARD.format(aim=aim, effect=effect)
    (home / "abilities").mkdir(parents=True, exist_ok=True)
    (home / "abilities" / "ours.toml").write_text(written, "utf-8")
    card = library.abilities()["card"]
    player = sit(FIGHT.format(turn="Rex" if kind == "counter" else "Ana") + written, (960, 540))
    session = player.scene.session
    if kind == "counter":
        give(player, Attack(REX, ANA))
        player.watch()

    # The computer weighs it, whether or not it picks it.
    assert refusal(session.state, decide(session.state, "normal", 1)) is None

    # The card says what it does, and is played by mouse.
    player.hover("option:cast:0")
    assert cards.effects_text(card) in player.text
    before, first = player.position, len(session.moments)
    give(player, Cast(ANA, 0, {"rival": REX, "downed": BO}.get(aim)))
    while player.scene.story.animator.busy:
        player.wait(0.4)

    if sign is None:
        assert isinstance(player.prompt, Interpreting) and "So be it." in player.text
    else:
        told = [event for moment in session.moments[first:] for event in moment.events]
        event = next(each for each in told if isinstance(each, sign))
        assert log_entry(player.position, event)
        assert cues(event, player.position) or sign in HOMEBREW_CUES
        stage = Stage(before, player.scene.view.board.stage.view)
        assert sum(beat.seconds for beat in Choreography(stage, Effects(), None).act(event))

    # The editor opens it, and writes it back whole.
    editor = sit(size=(960, 540))
    click(editor, "workshop", "tab:abilities")
    assert cards.kind_name(kind) in editor.text
    editor.enter("name", "Renamed")
    assert library.abilities()["card"] == replace(card, name="Renamed")
