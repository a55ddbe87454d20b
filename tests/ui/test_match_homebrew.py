"""The table's own features, spheres and traits in a match, by mouse."""

import pytest
from msgspec.structs import replace

from game.content.field import Element, FeatureKind
from game.files import library
from game.files.definitions import bundled_definitions
from game.files.house_rules import HouseRules
from game.machine.chance import Rolled
from game.paths import user_folder
from game.rules.match.geometry import parse_square
from game.rules.match.movement import Moving
from game.rules.match.proposal import Proposing
from game.ui.gfx import field_art
from game.ui.play.match import badges
from game.ui.screens.workshop.rules_screen import HouseRulesScreen
from tests.ui.match_mouse import square
from tests.ui.test_dm import MATCH, SMALL, click, go_on_until, kinds

WILD = """
game = "match"
features = [{ kind = "ice", at = "e3" }, { kind = "lava", at = "e4" }]
players = [
  { name = "Wren", team = "home", at = "d3", dex = 2, holds = "metal", traits = ["skater"] },
  { name = "Orm", team = "away", at = "k4" },
]
dice = { Wren = [1] }

[elements.metal]
points = 7
ignites_after = 8

[statuses.skater]
changes = { dex = 3 }
"""


def features(player):
    return kinds(player.position.terrain.features)


def test_every_bundled_kind_has_a_picture_and_plays_differently():
    known = bundled_definitions()
    pieces = [*known.feature_kinds.values(), *known.elements.values()]
    assert [field_art.picture(piece) for piece in pieces] == [piece.id for piece in pieces]
    assert len({replace(piece, id="", name="", text="") for piece in pieces}) == len(pieces) == 18


@pytest.mark.parametrize(
    ("piece", "drawing"),
    [
        (FeatureKind("mud", "Tar", picture="lava"), "features/lava"),
        (FeatureKind("mud", "Tar", picture="../icons/pin"), "features/mud"),
        (FeatureKind("tar", "Tar"), "field/plain-ground"),
        (FeatureKind("fence", "Fence", ("steps",)), "field/plain-low"),
        (FeatureKind("tower", "Tower", ("steps", "throws")), "field/plain-tall"),
        (Element("ice", "Ice", 1), "field/plain-sphere"),
    ],
)
def test_a_kind_is_drawn_by_its_picture_or_its_id_or_its_shape(piece, drawing):
    assert field_art.drawing(piece) == drawing


def test_pointing_at_a_hazard_gives_the_exact_chance(sit):
    player = sit(WILD, SMALL)
    player.hover(square(player, "e3"))
    assert "30% to fall prone" in player.text  # DC 12 with +5 fails on 1 to 6
    assert "Skater" in player.text
    player.hover(square(player, "e4"))
    assert "75% to drop the sphere" in player.text


def test_a_player_wears_their_traits_and_their_spheres_heat(sit):
    player = sit(WILD, SMALL)
    assert "1/9" in player.text
    assert "DEX rolls +3" in "".join(span.text for span in player.control("badge:0:0").tip)
    player.hover(square(player, "d3"))
    assert "Skater" in player.text
    assert "Worth 7 points" in player.text


def test_a_failed_hazard_roll_is_acted_out(sit):
    player = sit(WILD, SMALL)
    click(player, square(player, "e3"))
    assert badges.on_board(player.position, player.position.players[0])[0].icon == "prone"
    while player.position.turn == 1:
        click(player, "primary")
    events = [event for moment in player.scene.session.moments for event in moment.events]
    assert [event.roll.purpose for event in events if isinstance(event, Rolled)] == ["hazard"]
    puppet = player.scene.view.board.stage.puppets[0]
    assert (puppet.prone, puppet.holds) == (True, None)
    assert "Wren braves Ice" in player.text


def test_the_dm_places_kinds_that_the_house_rules_leave_out(sit):
    player = sit(MATCH, SMALL)
    click(player, "dm-tab:1", "dm-mirror", "tool:crystal")
    before = player.position
    player.hover(square(player, "c7"))
    click(player, square(player, "f3"))
    assert player.position == before  # Bo stands there
    click(player, square(player, "c7"), "tool:shadow", square(player, "d7"))
    assert features(player) == {parse_square("c7"): "crystal"}
    assert player.position.spheres[-1].element == "shadow"
    assert player.position.rules == before.rules
    click(player, "dm-tab:0", "dm-player:1", "dm-give:lightning")
    assert player.position.players[1].holds == "lightning"


def test_a_long_palette_is_searched_and_an_id_may_be_a_tools(sit):
    folder = user_folder() / "feature_kinds"
    folder.mkdir(parents=True)
    (folder / "own.toml").write_text("[feature_kinds.erase]\n[feature_kinds.tar]\n")
    player = sit(MATCH, SMALL)
    click(player, "dm-tab:1", "dm-mirror", "dm-palette-search")
    player.type("era")
    assert not player.has("tool:mud")
    click(player, "tool:feature_kinds:erase", square(player, "c7"))
    assert features(player) == {parse_square("c7"): "erase"}


def test_a_pinned_feature_outlasts_the_change_even_if_moved(sit):
    player = sit("turn = 5" + MATCH, SMALL)
    click(player, "dm-tab:1", "dm-mirror", "tool:ice", square(player, "c7"), square(player, "c8"))
    click(player, "tool:pin", square(player, "c7"))
    click(player, "tool:move", square(player, "c7"), square(player, "b7"), "tool:move")
    go_on_until(player, Proposing)
    go_on_until(player, Moving)
    assert features(player)[parse_square("b7")] == "ice"
    assert parse_square("c8") not in features(player)


def test_the_dm_invents_an_obstacle_at_a_field_change(sit):
    player = sit("turn = 5" + MATCH, SMALL)
    go_on_until(player, Proposing)
    click(player, "dm-clear", "dm-mirror", "dm-invent")
    player.type("Tar pit")
    click(player, "ok")
    click(player, square(player, "g2"))
    assert isinstance(player.prompt, Proposing)
    go_on_until(player, Moving)
    invented = player.position.terrain.kind_at[parse_square("g2")]
    assert invented.name == "Tar pit"
    assert invented == library.definitions().feature_kinds[invented.id]
    assert player.has(f"tool:feature_kinds:{invented.id}")


def test_the_dm_sends_off_and_substitutes(sit):
    player = sit(MATCH, SMALL)
    click(player, "dm-player:1", "dm-send-off")
    assert player.position.team("home") == [0]
    assert player.control("dm-send-off").why_not
    click(player, "dm-player:0", "dm-substitute", "dm-bring:0")
    assert player.position.team("home") == [1]
    assert player.position.players[1].holds == "water"
    click(player, "dm-player:1", "dm-substitute", "dm-replaces:False", "dm-bring:1")
    assert player.position.team("home") == [1, 3]


def test_the_house_rules_choose_spheres_and_features_from_the_library(sit):
    player, chosen = sit(MATCH, SMALL), []
    player.app.push(HouseRulesScreen(player.app, HouseRules(), chosen.append))
    player.wait()
    click(player, "elements", "piece:fire", "piece:water", "piece:earth", "piece:air")
    assert player.control("piece:air").why_not
    click(player, "piece:shadow", "done", "feature_kinds", "none", "piece:ice", "done", "done")
    assert chosen[0].match.elements == ("air", "shadow")
    assert chosen[0].match.feature_kinds == ("ice",)


def test_a_preset_has_everything_that_is_bundled():
    presets = {preset.name: preset.rules.match for preset in library.PRESETS.listed().values}
    assert presets["Wild Elements"].elements == tuple(bundled_definitions().elements)
    assert presets["Wild Elements"].feature_kinds == tuple(bundled_definitions().feature_kinds)
