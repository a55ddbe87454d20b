import pygame
import pytest

from game.content.abilities import EFFECT_KINDS, Cost, Effect
from game.content.sheets import Character
from game.files import library
from game.files.house_rules import HouseRules, rules_table
from game.paths import ASSETS
from game.rules.combat.acting import Acting
from game.rules.combat.commands import LetGo, UseInnate
from game.text.combat import cards
from game.text.house_rules import rule_text
from game.ui.screens.workshop.rules_screen import HouseRulesScreen
from game.ui.screens.workshop.scene import Workshop
from game.ui.screens.workshop.sheet_dialog import SheetDialog
from tests.by_hand import always_asked
from tests.ui.fight_mouse import eager_answer, give

SMALL = (960, 540)
SPELLS = """# Our spells
[abilities]
zap = { cost = { any = 1 }, target = "rival", effects = [{ damage = 3 }] }
mend = { energy = 1, target = "ally", effects = [{ heal = 2 }] }
"""
OWLS = 'name = "Owls"\n[[characters]]\nname = "Ana"\nknows = ["zap"]\n'


@pytest.fixture
def workshop(sit, home):
    def workshop(files=None):
        for name, text in (files or {}).items():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_text(text, encoding="utf-8")
        player = sit(size=SMALL)
        player.click("workshop")
        return player

    return workshop


def click(player, *keys):
    for key in keys:
        player.click(key)


def enter(player, key, text):
    if player.scene.focused != key:
        player.click(key)
    player.type(text)
    player.press(pygame.K_RETURN)


def own(shelf):
    assert not shelf.faults
    return [entry.value for entry in shelf.entries if not entry.bundled]


def close_window(player):
    pygame.event.post(pygame.Event(pygame.QUIT))
    player.wait(0.01)


def test_a_character_and_an_ability_made_here_are_used_in_a_fight(workshop):
    player = workshop()
    click(player, "tab:abilities", "new")
    enter(player, "name", "Owl <b>Strike")
    click(player, "innate", "reach")
    enter(player, "effect0-amount", "7")
    assert "7 damage" in player.text
    click(player, "tab:teams", "new")
    enter(player, "name", "../Iron Owls")
    enter(player, "sheet-name", "Hoot")
    enter(player, "endurance", "41")
    click(player, "design", "slot:figure", "figure:mage", "ok")
    click(player, "strength+", "innate-add", "card:owl-b-strike", "done")
    click(player, "back", "new-fight")
    player.choose("home-team", "../Iron Owls")
    click(player, "size:1", "start")
    player.watch()
    while not isinstance(player.prompt, Acting):
        give(player, eager_answer(player.prompt, player.position))
        player.watch()
    hoot = player.position.fighters[0]
    assert (hoot.sheet.name, hoot.sheet.strength, hoot.endurance) == ("Hoot", 1, 41)
    before = player.position.fighters[1].endurance
    always_asked(player.scene.session)
    give(player, UseInnate(0, 0, 1))
    player.watch()
    give(player, LetGo())  # the rival has caught up, and so has the mana to respond
    player.watch()
    assert player.position.fighters[1].endurance == before - 7


def test_editing_what_is_bundled_makes_a_copy(workshop):
    before = {path: path.read_bytes() for path in ASSETS.glob("*/*.toml")}
    player = workshop()
    assert player.control("delete").why_not
    click(
        player, "strength+", "strength+", "crest:leaf", "colour:#5FA845", "member-delete", "agree"
    )
    click(player, "tab:abilities", "cost-red+", "tab:rules", "sweep_floors:True")
    (team,), (file,) = own(library.teams()), own(library.ABILITIES.listed())
    assert (team.club.crest, team.club.colour, len(team.characters)) == ("leaf", "#5FA845", 5)
    assert file["arcane-bolt-2"].cost == Cost((0, 0, 0, 1, 0), 2)
    assert own(library.PRESETS.listed())[0].rules.match.sweep_floors
    assert before == {path: path.read_bytes() for path in before}


def test_the_footer_never_calls_a_wrong_value_saved(workshop):
    player = workshop()
    player.click("new")
    enter(player, "endurance", "9999")
    assert "is not saved" in player.text and "Every change is saved" not in player.text
    enter(player, "endurance", "99")
    assert "Every change is saved" in player.text


def test_a_new_team_has_its_own_colour_and_set_up_says_when_it_is_short(workshop):
    player = workshop()
    click(player, "new", "back", "new-match")
    colours = [team.club.colour for team in library.teams().values]
    assert len(set(colours)) == len(colours)
    player.choose("home-team", "New team")
    assert "Too few" not in player.text
    player.click("size:6")
    assert "3 against 6" in player.text


def test_a_preset_can_be_tried_from_the_workshop(workshop, monkeypatch):
    monkeypatch.setattr("game.ui.screens.workshop.trial_screen.GAMES", 1)
    player = workshop()
    click(player, "tab:rules", "try")
    assert "of 2 games" in player.text


def test_deleting_asks_first(workshop):
    player = workshop()
    click(player, "copy", "delete", "cancel")
    assert len(own(library.teams())) == 1
    click(player, "delete", "agree")
    assert not own(library.teams())


def test_a_wrong_value_is_explained_and_never_saved(workshop):
    player = workshop()
    player.click("new")
    enter(player, "sheet-name", "recruit 2")
    enter(player, "colour", "teal")
    enter(player, "endurance", "5000")
    for words in ("That name is taken.", "from 1 to 999.", "5000", "Such as #E8922A."):
        assert words in player.text
    sheet = own(library.teams())[0].characters[0]
    assert (sheet.name, sheet.endurance) == ("Recruit 1", 20)


def test_every_effect_and_price_makes_a_file_that_reads(workshop):
    player = workshop()
    click(player, "tab:abilities", "new")
    for kind in EFFECT_KINDS:
        player.choose("effect0-kind", cards.kind_name(kind))
        assert player.scene.tab.item.value.effects[0].kind == kind
        assert library.abilities()["new-ability"] == player.scene.tab.item.value
    click(player, "innate", "energy-x")
    player.choose("effect-add", cards.kind_name("burn"))
    player.click("effect1-turns-x")
    assert library.abilities()["new-ability"].effects[1] == Effect("burn", 2, "X")
    click(player, "learned", "effect0-remove")
    assert library.abilities()["new-ability"].effects == (Effect("burn", 2, 1),)


def test_renaming_and_deleting_an_ability_spare_its_team_and_its_file(workshop, home):
    player = workshop({"abilities/ours.toml": SPELLS, "teams/owls.toml": OWLS})
    player.click("tab:abilities")
    assert player.control("innate").why_not
    enter(player, "name", "Jolt")
    assert own(library.teams())[0].characters[0].knows[0].name == "Jolt"
    click(player, "delete", "agree")
    assert own(library.teams())[0].characters[0].knows[0].name == "Jolt"
    assert list(own(library.ABILITIES.listed())[0]) == ["mend"]
    kept = [line for line in SPELLS.splitlines() if not line.startswith("zap")]
    assert (home / "abilities/ours.toml").read_text().splitlines() == kept


def test_a_new_ability_keeps_its_team_when_renamed(workshop):
    player = workshop()
    click(player, "tab:abilities", "new", "tab:teams", "new")
    click(player, "knows-add", "card:new-ability", "done", "tab:abilities")
    enter(player, "name", "Jolt")
    assert own(library.teams())[0].characters[0].knows[0].name == "Jolt"


def test_a_broken_file_is_listed_and_left_alone(workshop, home):
    player = workshop({"teams/new-team.toml": 'nmae = "Oops"'})
    player.click("broken:new-team.toml")
    assert "Did you mean “name”?" in player.text
    click(player, "close", "new", "back")
    assert (home / "teams/new-team.toml").read_text() == 'nmae = "Oops"'
    assert "new-team-2" in library.teams().by_id


def test_closing_the_window_keeps_what_is_being_typed(workshop):
    player = workshop()
    player.click("new")
    player.type("Half a na")
    close_window(player)
    assert not player.app.running
    assert library.teams().by_id["half-a-na"].club.name == "Half a na"


def test_a_failed_write_is_shown_and_can_be_tried_again(workshop, home):
    player = workshop({"teams": "a file where the folder should be"})
    player.click("new")
    enter(player, "name", "Owls")
    assert "Not saved" in player.text
    click(player, "back", "cancel")
    close_window(player)
    assert player.app.running
    player.click("cancel")
    (home / "teams").unlink()
    player.click("retry")
    assert own(library.teams())[0].club.name == "Owls"


def test_typing_edits_the_field_and_fires_no_shortcut(workshop):
    player = workshop()
    player.click("new")
    player.type("pygame-gui.OK")
    player.press(pygame.K_LEFT)
    player.press(pygame.K_BACKSPACE)
    player.type("é" * 50)
    player.press(pygame.K_ESCAPE)
    assert isinstance(player.scene, Workshop)
    assert own(library.teams())[0].club.name == "pygame-gui." + "é" * 28 + "K"


def test_the_sheet_dialog(sit):
    player, accepted = sit(size=SMALL), []
    player.app.push(SheetDialog(player.app, Character("Ana"), "#2AA5BD", accepted.append, ["Bo"]))
    enter(player, "sheet-name", "bo")
    assert player.control("ok").why_not
    enter(player, "sheet-name", "Boa")
    click(player, *["dexterity+"] * 4)
    player.click("innate-add")
    offered = [each.key for each in player.scene.page.controls if each.key.startswith("card:")]
    click(player, *offered[:4], "done")
    player.press(pygame.K_ESCAPE)
    click(player, "cancel", "ok")
    (sheet,) = accepted
    assert (sheet.name, sheet.action_points, len(sheet.innate)) == ("Boa", 4, 3)
    assert len(player.app.scenes) == 1


def test_closing_the_window_asks_before_it_discards_a_sheet(sit):
    player = sit(size=SMALL)
    player.app.push(SheetDialog(player.app, Character("Ana"), "#2AA5BD", print))
    enter(player, "sheet-name", "Boa")
    for answer, running in (("cancel", True), ("agree", False)):
        pygame.event.post(pygame.Event(pygame.QUIT))
        player.wait()
        assert "Discard your changes?" in player.text
        player.click(answer)
        assert player.app.running == running


def test_the_house_rules_screen(sit):
    player, accepted = sit(size=SMALL), []
    player.app.push(HouseRulesScreen(player.app, HouseRules(), accepted.append))
    seen = player.text
    player.click("tiebreak:golden_goal")
    player.wheel(player.control("rules").box.move(4, 4).topleft, -9)
    seen += player.text
    click(player, "game:combat", "mana_cap+")
    assert all(rule_text(rule).name in seen + player.text for rule in rules_table(HouseRules()))
    enter(player, "preset-name", "Friday")
    (preset,) = own(library.PRESETS.listed())
    assert (preset.rules.match.tiebreak, preset.rules.combat.mana_cap) == ("golden_goal", 1)
    player.click("item:1")
    assert player.scene.rules == HouseRules()
    click(player, "item:0", "delete", "agree", "done")
    assert accepted == [preset.rules]
    assert not own(library.PRESETS.listed())


def test_a_choice_that_cannot_be_made_says_why(workshop):
    player = workshop()
    click(player, "tab:abilities", "new")
    player.choose("target", cards.aim_text("ally"))
    player.click("target")
    player.click(player.choices("target")[cards.aim_text("stack")].key)
    assert "A counter, and nothing" in player.text
    assert library.abilities()["new-ability"].target == "ally"


def test_long_lists_are_searched_with_your_own_first(workshop):
    player = workshop({"abilities/ours.toml": SPELLS, "teams/owls.toml": OWLS})
    player.click("knows-add")
    shown = [each.key for each in player.scene.page.controls if each.key.startswith("card:")]
    assert shown[0] == "card:zap"
    enter(player, "cards-search", "arcane")
    assert "Zap" in player.text and not player.scene.page.find("card:zap")
    click(player, "card:arcane-bolt", "done", "tab:abilities")
    enter(player, "list-search", "MEND")
    assert not player.scene.page.find("item:0")
    player.click("item:1")
    assert player.scene.tab.item.value.id == "mend"


def test_what_is_typed_in_a_text_editor_meanwhile_is_kept_and_shown(workshop, home):
    two = OWLS + '[[characters]]\nname = "Bo"\n'
    player = workshop({"abilities/ours.toml": SPELLS, "teams/owls.toml": two})
    player.click("member:1")
    (home / "teams/owls.toml").write_text("# Bo has left\n" + OWLS + "endurance = 77\n")
    player.click("crest:leaf")
    assert "77" in player.text
    assert (home / "teams/owls.toml").read_text().startswith("# Bo has left")


def test_closing_the_window_keeps_a_number_that_is_being_typed(workshop):
    player = workshop()
    click(player, "new", "endurance")
    player.type("63")
    close_window(player)
    assert own(library.teams())[0].characters[0].endurance == 63


def test_a_file_changed_in_an_editor_is_read_again(workshop, home):
    player = workshop({"abilities/ours.toml": SPELLS, "teams/owls.toml": OWLS})
    file, typed = home / "teams/owls.toml", OWLS + '# Our newest\n[[characters]]\nname = "Bo"\n'
    file.write_text("[")
    player.wait(1)
    assert player.has("broken:owls.toml")
    file.write_text(typed)
    player.wait(1)
    click(player, "member:1", "strength+")
    assert file.read_text().startswith(typed)
    assert [each.strength for each in own(library.teams())[0].characters] == [0, 1]


def drop_file(player):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file="nothing.save"))
    player.wait(0.01)


@pytest.mark.parametrize("way_out", ["back", "item:1", "member:1", "new", close_window, drop_file])
@pytest.mark.parametrize(("key", "typed"), [("sheet-name", "recruit 2"), ("endurance", "5000")])
def test_a_red_value_is_not_dropped_unasked(workshop, way_out, key, typed):
    player = workshop()
    player.click("new")
    enter(player, key, typed)
    for answer in ("cancel", "agree"):
        assert typed in player.text
        player.click(way_out) if isinstance(way_out, str) else way_out(player)
        assert player.app.running and "Discard what you typed?" in player.text
        player.click(answer)
    assert typed not in player.text and "Discard" not in player.text


def test_a_red_value_in_another_tab_is_kept_and_asked_about(workshop):
    player = workshop()
    enter(player, "colour", "teal")
    click(player, "tab:rules", "back", "cancel", "tab:teams")
    assert "teal" in player.text


def test_esc_asks_before_it_drops_a_half_typed_number(workshop):
    player = workshop()
    click(player, "new", "endurance")
    player.type("63")
    player.press(pygame.K_ESCAPE)
    click(player, "cancel", "back")
    assert own(library.teams())[0].characters[0].endurance == 63


def test_the_sheet_and_the_house_rules_ask_about_what_is_only_typed(sit):
    player = sit(size=SMALL)
    for scene, key in (
        (SheetDialog(player.app, Character("Ana"), "#2AA5BD", print, ["Bo"]), "sheet-name"),
        (HouseRulesScreen(player.app, HouseRules(), print), "preset-name"),
    ):
        player.app.push(scene)
        player.click(key)
        player.type("Bo")
        close_window(player)
        player.click("cancel")
        player.press(pygame.K_ESCAPE)
        assert player.app.running and "Discard" in player.text
        player.click("agree")
        assert len(player.app.scenes) == 1


def test_a_setting_never_overwrites_what_was_typed_in_the_file(sit, home):
    app, file = sit(size=SMALL).app, home / "settings.toml"
    home.mkdir(exist_ok=True)
    file.write_text("volume = ")
    app.configure(muted=True)
    assert file.read_text() == "volume = " and "settings.toml" in app.settings_failure
    file.write_text("volume = 5  # hush\n")
    app.configure(speed="fast")
    assert file.read_text().startswith("volume = 5  # hush\n")
    assert "muted = true" in file.read_text() and not app.settings_failure
