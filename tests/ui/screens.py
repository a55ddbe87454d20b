"""Every screen of the game. A tour walks through some, and yields a name at each."""

import json
import random
from functools import partial

import pygame
from PIL import Image

from game.ai.advice import Advice
from game.campaign.boons import Experience, Raise
from game.campaign.ledger import Chose, Gift, Ruled
from game.campaign.story import Chapter, Reward, Story, Way
from game.files.archives import read_zip, zipped
from game.files.lessons import bundled_lessons
from game.files.line_ups import OWN
from game.files.rulebook import GAMES, load_book
from game.files.scenarios import load_scenario
from game.machine.chance import Roll
from game.machine.state import legal_answers
from game.paths import user_folder
from game.rules.combat.acting import Acting
from game.rules.combat.commands import Attack, EndTurn, Surrender
from game.rules.combat.ending import BrawlOver, Judging
from game.rules.combat.stack import Responding
from game.rules.match.declaration import Changing, Consenting, Declare, Declaring
from game.rules.match.movement import Moving
from game.rules.match.proposal import Proposing
from game.rules.rulings import Adjudicating, Applying
from game.session.seats import Seat, Seating
from game.ui.first_scene import scenario_scene
from game.ui.screens.lessons.coach import start_lesson
from game.ui.screens.workshop import trial_screen
from game.ui.shell import routes
from tests.by_hand import always_asked
from tests.effort import scaled
from tests.files.exports import export
from tests.ui import fight_mouse, match_mouse
from tests.ui.debrief_mouse import open_debrief
from tests.ui.league_mouse import computer_plays, founded, open_tab
from tests.ui.match_mouse import square
from tests.ui.painter_mouse import drop_map, until_done
from tests.ui.party_mouse import open_party

TEAMS = ("Worshipful Company of Mountain Wanderers", "Grand Fellowship of the Windswept Meadow")
PEOPLE = tuple(
    f"{first} Wolfeschlegelstein of Whimmering Downs"[:40]
    for first in "Ana Bruno Cosmo Dagmar Edmund Fern Gwen Hamon Imogen Jorm Kemal Lowen".split()  # noqa: SIM905
)
SPELLS = (
    "Mordenkainen’s Magnificent Meteor Shower",
    "Wondrous Ward of the Nine Hammered Moons",
    "Overwhelming Maelstrom of Woe and Wonder",
)
DEED = "Swing from the hoop and somersault down"
OWN_WORDS = (*TEAMS, *PEOPLE, *SPELLS, DEED)

ABILITIES = f"""
[abilities.meteor]
name = "{SPELLS[0]}"
cost = {{ any = 1 }}
target = "rival"
effects = [{{ damage = 3 }}, {{ burn = 1, turns = 2 }}]
[abilities.moons]
name = "{SPELLS[1]}"
cost = {{ blue = 1 }}
target = "ally"
effects = [{{ shield = 3 }}]
[abilities.woe]
name = "{SPELLS[2]}"
energy = "-X"
target = "rivals"
effects = [{{ damage = "X" }}]
"""
KNOWS = 'knows = ["meteor", "moons", "fireball", "wither"]\ninnate = ["woe", "parry", "feint"]\n'
SQUARES = ("j3", "h3", "f6", "b2", "c7", "d4", "k4", "i4", "e6", "l7", "k8", "h8")
HELD = {0: "fire", 2: "water", 7: "earth"}


def furnish(home):
    """The player's own files: two teams with the longest names, and a broken one."""
    files = {"abilities/ours.toml": ABILITIES, "teams/broken.toml": 'nmae = "Oops"'}
    for n, team in enumerate(TEAMS):
        members = (f'[[characters]]\nname = "{name}"\n{KNOWS}' for name in PEOPLE[6 * n :][:6])
        files[f"teams/ours-{n}.toml"] = f'name = "{team}"\n' + "".join(members)
    for name, text in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text, encoding="utf-8")


def scenario(game, size, top=""):
    text = f'game = "{game}"\n{top}\n{ABILITIES}'
    for n, side in enumerate(("home", "away")):
        text += f'[teams.{side}]\nname = "{TEAMS[n]}"\ncolour = "{("#E8922A", "#2AA5BD")[n]}"\n'
        for who in range(6 * n, 6 * n + size):
            if game == "match":
                more = f'at = "{SQUARES[who]}"\nholds = "{HELD[who]}"' if who in HELD else ""
                table, more = "players", more or f'at = "{SQUARES[who]}"'
            else:
                table, more = "fighters", f'line = "{"back" if who % 3 == 2 else "front"}"\n'
                more += "energy = 12\nmana = { red = 2, blue = 2, green = 1 }\n"
                more += "current = 0" if who % 6 == 1 else "shield = 2"
            name = json.dumps(PEOPLE[who])
            text += f'[[{table}]]\nname = {name}\nteam = "{side}"\n{KNOWS}{more}\n'
    return text


def begin(player, folder, text):
    path = folder / "start.toml"
    path.write_text(text, encoding="utf-8")
    scenario_scene(load_scenario(path))(player.app)
    player.watch()


def click(player, *targets):
    for target in targets:
        player.click(target)
        player.watch()
    player.hover((-9, -9))


def visit(player, *targets):
    for target in targets:
        click(player, target)
        yield f"after {target}"


def keys(player, *prefixes):
    return [each.key for each in player.scene.page.controls if each.key.startswith(prefixes)]


def hover(player, *targets):
    for target in targets:
        player.hover(target)
        yield f"over {target}"
    player.hover((-9, -9))


def scroll(player, target):
    """To the end of a list."""
    seen = None
    while player.text != seen:
        seen = player.text
        yield f"scrolling {target}"
        player.wheel(target, -3)


def go_on_until(player, kind):
    for _ in range(60):
        if isinstance(player.prompt, kind):
            return
        click(player, "primary")
    raise AssertionError(f"stuck at {player.prompt}")


def answer(player, given):
    player.scene.submit(given)
    player.watch()


def hint(player):
    click(player, "hint")
    player.app.computer_process.wait()
    player.wait()
    assert isinstance(player.scene.computer.hint, Advice)
    yield "hint"
    click(player, "hint")


def choose_our_teams(player):
    for side, team in zip(("home", "away"), TEAMS, strict=True):
        player.choose(f"{side}-team", team)


def menus(player, folder):
    yield "title"
    player.app.go(routes.Menu.WELCOME)
    yield "welcome"
    click(player, "not-now")
    yield from visit(player, "settings", "close", "load", "tab:scenarios", "back", "lessons")
    player.press(pygame.K_F1)
    yield "shortcuts"


def set_ups(player, folder):
    for game in ("new-match", "new-fight"):
        yield from visit(player, game, "broken-files", "close", *["arena-right"] * 3)
        choose_our_teams(player)
        yield from visit(player, "size:1")
        yield from visit(player, "size:6", "level:away:hard", "dm", "seats", "close", "start")
        yield from visit(player, "primary")
        player.app.go_home()


def encounters(player, folder):
    for game in ("new-match", "new-fight"):
        yield from visit(player, game, "away-creatures", "alone:True", "count:dragon:1")
        yield from visit(player, "count:wolf:5", "close", "away-club", "cancel", "encounters")
        player.enter("encounter-name", game)
        yield from visit(player, f"delete:{game}.toml", "cancel", f"encounter:{game}.toml")
        yield from visit(player, "home-creatures", "count:goblin:3", "close", "difficulty")
        player.app.go_home()


def story_editor(player, folder):
    click(player, "workshop", "stories")
    for steps in (
        ("new",),
        ("chapter:chapter-1", "encounter"),
        ("back", "other-game"),
        ("back", "way-reward:0", "captures"),
        ("close", "add-choice", "way-add", "way-add"),
        ("play", "found", "edit-story"),
        ("way-reward:0", "experience+", "close", "ok"),
    ):
        click(player, *steps)
        yield f"after {steps[-1]}"


def bundled_teams(player, folder):
    """Their abilities' names and effects are the game's own words, and must be shown whole."""
    for teams in (("Ember Court", "Tidewardens"), ("Duskveil", "Thornwood Pack")):
        click(player, "new-fight")
        for side, team in zip(("home", "away"), teams, strict=True):
            player.choose(f"{side}-team", team)
        click(player, "size:6", "start")
        go_on_until(player, Acting)
        for who in range(12):
            click(player, f"portrait:{who}")
            yield from hover(player, f"fighter:{who}")
        player.app.go_home()


def house_rules(player, folder):
    click(player, "new-match")
    yield from visit(player, "rules", "turn_limit-")
    yield from visit(player, "elements", "done", "feature_kinds", "done")
    yield from scroll(player, player.control("rules").box.move(4, 4).topleft)
    yield from visit(player, "game:combat", "mana_cap+")
    for game in ("match", "combat"):
        click(player, f"game:{game}")
        games, trial_screen.GAMES = trial_screen.GAMES, 1
        try:
            click(player, "try")
        finally:
            trial_screen.GAMES = games
        while player.scene._workers.ready(None):
            player.scene.update(0)
        player.wait()
        yield f"trial of {game}"
        click(player, "back")


def workshop(player, folder):
    yield from visit(player, "workshop", "broken:broken.toml", "close")
    for tab in ("teams", "abilities", "rules"):
        yield from visit(player, f"tab:{tab}")
        yield from visit(player, *keys(player, "item:")[:3])
    click(player, "tab:teams", "item:0")
    yield from visit(player, "delete", "cancel", "design", "cancel")
    for picker in ("knows-add", "innate:woe"):
        click(player, picker)
        yield from scroll(player, "cards")
        click(player, "done")
    click(player, "tab:abilities")
    yield from visit(player, "new", "innate", "energy-x", "target", "target:1")
    yield from visit(player, "picture", "picture:harp")
    yield from visit(player, "effect-add", "effect-add:3", "effect-add", "effect-add:5")


def own_pictures(player, folder):
    (folder / "art").mkdir(exist_ok=True)
    Image.new("RGB", (60, 40), "teal").save(folder / "art" / f"{PEOPLE[0]}.png")
    click(player, "workshop")
    yield from visit(player, "own-picture", "browse")
    player.enter("path", folder / "art")
    yield "a folder of pictures"
    yield from visit(player, f"file:{PEOPLE[0]}.png", "token", "ok", "own-picture")


def sharing(player, folder):
    click(player, "workshop")
    yield from visit(player, "export", "member:0")
    click(player, "close")
    yield from visit(player, "import")
    click(player, "cancel")
    [pack] = folder.rglob("*.zip")
    files = read_zip(pack)
    pack.write_bytes(zipped(files | {"team.toml": files["team.toml"].replace(b"= 20", b"= 21")}))
    player.app.go(routes.OpenFile(pack))
    player.watch()
    click(player, "team", "team:1")
    yield from visit(player, "keep")


def inventions(player, folder):
    click(player, "workshop")
    for tab in ("statuses", "creatures", "feature_kinds", "elements", "battlefields"):
        yield from visit(player, f"tab:{tab}")
        click(player, "new")
        player.enter("name", SPELLS[0])
        yield from visit(player, "try", "menu")
    click(player, "tab:feature_kinds")
    yield from visit(player, "hazard", "hazard:1", "picture", "cancel", "tab:statuses")
    yield from visit(player, "change-add", "change-add:0", "trigger-add", "when", "when:7")
    yield from visit(player, "save", "save:2", "effect0-has", "effect0-has:0", "cancel")
    for kind in ("Give a status", "Summon", "Gain mana"):
        player.choose("effect0-kind", kind)
        yield kind
    click(player, "back", "new-fight")
    yield from visit(player, "place-new", "cancel", "away-creatures", "invent")


def rulebook(player, folder):
    click(player, "rulebook")
    for game in GAMES:
        yield from visit(player, f"game:{game}")
        for rule in load_book(game, "en").rules[:: scaled(12, 4)]:
            player.scene.go(rule.key)
            yield rule.key
    click(player, "search")
    player.type("mana")
    yield "search"


def lessons(player, folder):
    for lesson in bundled_lessons():
        player.app.go_home()
        start_lesson(player.app, lesson)
        player.watch()
        for step in range(20):
            yield f"{lesson.id} {step}"
            if player.scene.companion.finished:
                break
            click(player, player.scene.companion.highlight().center)


def afterwards(player):
    """From a result to the replay and the saves."""
    player.watch()
    yield "result"
    yield from visit(player, "board", "menu", "save", "agree", "close", "menu", "replay")
    player.scene.companion.go_to(player.scene, player.scene.companion.stops[-1])
    yield "end of the replay"
    player.app.go_home()
    yield from visit(player, "load")


def with_named_seats(player):
    position, seating = player.position, Seating()
    for who in position.team("home") + position.team("away"):
        seat = Seat(name=f"Marta {who}", real_dice=True, stops=("end", "stack", "upkeep"))
        seating = seating.give(position.sheet(who), seat)
    player.scene.reseat(seating)
    player.wait()
    yield "named seats"
    yield from visit(player, "seats", "close")
    player.scene.reseat(Seating())
    player.wait()


def match(size, player, folder):
    begin(player, folder, scenario("match", size, "rules = { turn_limit = 2, brawls = 1 }"))
    yield "moving"
    yield from with_named_seats(player)
    yield from hover(player, "player:0", *(square(player, at) for at in ("j4", "k4", "a9")))
    yield from hint(player)
    yield from visit(player, "seats", "real-dice:home", "close", "menu", "leave", "continue")
    go_on_until(player, Declaring)
    yield "declaring"
    yield from hint(player)
    for verb in keys(player, "verb:"):
        click(player, "player:0")
        yield from hover(player, verb)
        if not player.control(verb).why_not and verb[5:] not in ("wait", "other", "brawl", "shoot"):
            click(player, verb)
            yield from hover(
                player, *(square(player, at) for at in [*player.scene.view.selection.targets][:1])
            )
            player.scene.view.prompt_changed()
            player.scene.refresh()
    click(player, "player:0", "verb:shoot")
    go_on_until(player, Changing)
    yield "changing"
    yield from hover(player, "player:0")
    go_on_until(player, Roll)
    yield "dice pad"
    yield from hover(player, "face:20")
    scene, chooser = player.scene, random.Random(size)
    while prompt := scene.session.state.prompt:
        if isinstance(prompt, Roll):
            click(player, f"face:{chooser.randint(1, 20)}")
            yield "rolled"
        else:
            answer(player, match_mouse.eager_answer(prompt, scene.session.position))
    yield from afterwards(player)


def fight(size, player, folder):
    begin(player, folder, scenario("combat", size, "cover = { home = 6, away = 6 }"))
    yield "acting"
    yield from hover(player, "portrait:0", *(f"fighter:{who}" for who in (0, 1, size, size + 2)))
    yield from hint(player)
    yield from visit(player, "log-open")
    for option in keys(player, "option:"):
        yield from hover(player, option)
        if not player.control(option).why_not and "reposition" not in option:
            click(player, option)
            yield from hover(player, f"fighter:{size}")
            player.scene.view.prompt_changed()
            player.scene.refresh()
    always_asked(player.scene.session)
    answer(player, Attack(0, size))
    assert isinstance(player.prompt, Responding)
    yield "responding"
    yield from with_named_seats(player)
    for _ in range(3):
        casts = [a for a in legal_answers(player.scene.session.state) if hasattr(a, "ability")]
        answer(player, casts[0])
    yield "a tall stack"
    yield from hint(player)
    go_on_until(player, Acting)
    answer(player, EndTurn(0))
    yield from visit(player, "log-open", "seats", "surrender:away", "cancel", "close")
    answer(player, Surrender("away"))
    assert isinstance(player.prompt, Judging)
    yield "judging"
    click(player, "primary")
    yield from afterwards(player)


def tabs(player):
    yield from visit(player, *reversed(keys(player, "dm-tab:")))


def ruling(player):
    yield "other action"
    player.type(DEED)
    player.press(pygame.K_RETURN)
    for _ in range(20):
        if isinstance(player.prompt, Adjudicating):
            break
        click(player, "primary")
    yield from visit(player, "check:none", "check:contest", "check:roll", "keep", "primary")
    assert isinstance(player.prompt, Applying)
    yield from tabs(player)


def match_with_dm(size, player, folder):
    begin(player, folder, scenario("match", size, "dm = true\nturn = 5"))
    yield from tabs(player)
    yield from visit(player, "dm-sheet", "cancel", "tool:move", "tool:move")
    yield from visit(player, "dm-markers", "dm-markers")
    yield from visit(player, "dm-substitute", "dm-bench-back")
    go_on_until(player, Changing)
    answer(player, Declare(0, player.scene.view.selection.choices["dash"].legal[0]))
    assert isinstance(player.prompt, Consenting)
    yield "consenting"
    click(player, "deny", "player:1", "verb:other")
    yield from ruling(player)
    go_on_until(player, Proposing)
    yield "proposing"
    yield from visit(player, "tool:pin", "dm-invent", "cancel", "tool:mud")
    go_on_until(player, Moving)
    yield from visit(player, "dm-tab:2", "dm-brawl", "leave-to-dm", "dm-tab:2", "dm-end:away")
    go_on_until(player, BrawlOver)
    yield "brawl over"


def fight_with_dm(size, player, folder):
    begin(player, folder, scenario("combat", size, "dm = true"))
    click(player, "dm-tab:3", "dm-tick-team:away")
    player.enter("dm-marker", DEED[:24])
    yield from visit(player, "dm-dice", "dm-die:100")
    yield from tabs(player)
    click(player, "improvise")
    yield from ruling(player)
    click(player, "primary")
    answer(player, fight_mouse.eager_answer(player.prompt, player.position))
    yield "responding"
    yield from with_named_seats(player)
    yield from visit(player, "dm-tab:2", "dm-end:home", "dm-tab:0")


def party(player, folder):
    _keeper, ids = open_party(player, folder, f"{OWN}ours-0", "duskveil")
    yield "the roster"
    yield from visit(player, f"member:{ids[0]}", "reward", "kind:number", "kind:evolution")
    yield from visit(player, "kind:trait", "cancel", "right", "right")
    click(player, "back")
    for dialog in ("numbers", "edit-club", "add-character"):
        yield from visit(player, dialog)
        click(player, "cancel")
    for _ in range(4):
        click(player, "add-character", "new", "ok")
    yield from visit(player, "add-team")
    (user_folder() / "abilities/ours.toml").write_text(ABILITIES.replace("= 3", "= 4"), "utf-8")
    click(player, "cancel")
    yield from visit(player, "bring-in")


def campaign_flow(player, folder):
    yield from visit(player, "campaigns", "browse", "cancel", "new", "way:open", "way:league")
    player.enter("name", TEAMS[0])
    yield from visit(player, "found", "set-up", "back", "back", "campaigns", "delete:0", "cancel")
    yield from visit(player, "new", "found", "set-up")


def arena_painter(player, folder):
    yield from visit(player, "new-match", "battle-map")
    drop_map(player, export(folder / "room.dd2vtt"))
    yield from visit(player, "brush:centre", "step:False")
    player.enter("rows", 1)
    yield "a stretched grid, with a fault"
    click(player, "undo", "next")
    player.click("save")
    yield "saving"
    until_done(player)
    yield "an arena of one's own"
    yield from visit(player, "battle-map")


def debriefs(player, folder):
    second, third = (json.dumps(PEOPLE[who]) for who in (6, 8))
    script = f"dm end home; dm fate {second} captured; dm fate {third} slain"
    text = scenario("combat", 6, f"dm = true\nscript = '{script}'")
    reward = Reward((Experience(30),), captures=True, rest=True)
    story = Story("", (Chapter("one", DEED, won=Way("one", f"{DEED}. " * 20, reward)),))
    open_debrief(player, folder, text, story)
    yield "a debrief"
    yield from visit(player, keys(player, "line:")[0], "state:dead", "cancel", "result", "agree")
    yield from visit(player, "accept", "offer:2", "take", "other", "give")


def league(player, folder):
    open_tab(player, founded(folder / "big", 11, "combat", final=True), "league")
    yield from visit(player, "place:team-1", "computer", "cancel", "paper")
    click(player, keys(player, "played:")[0])
    yield from visit(player, keys(player, "played:")[-1], "agree")
    open_tab(player, founded(folder / "small", 2, "match"), "league")
    click(player, "computer", "level:easy")
    yield from visit(player, "agree")
    computer_plays(player)
    yield "results"
    yield from visit(player, "close", "tab:encounters", "meeting", "cancel")
    click(player, "new:combat")
    yield from visit(player, "start")


def journal(player, folder):
    script = f"dm end home; dm fate {json.dumps(PEOPLE[6])} slain"
    keeper = open_debrief(player, folder, scenario("combat", 6, f"dm = true\nscript = '{script}'"))
    keeper.enter(player.scene.played)
    game, who = keeper.folder.last_number, next(iter(keeper.campaign.members))
    for deed in (
        Gift((who,), Experience(1)),
        Chose(who, 2, Raise("damage", 1)),
        Ruled(who, "dead"),
    ):
        keeper.enter(deed)
    player.app.go(routes.OpenCampaign(keeper.folder.path))
    yield from visit(player, "tab:journal", "correct", "option:0", "agree", f"entry:{game + 2}")
    yield from visit(player, f"entry:{game}", "strike", "agree", "write")
    player.type(DEED)
    yield from visit(player, "agree", "shown:marked")


# Each with the classes of scene that it must show.
TOURS = {
    "menus": (menus, "TitleMenu Welcome SettingsDialog LessonList Shortcuts"),
    "encounters": (encounters, "Bestiary EncounterShelf"),
    "story-editor": (
        story_editor,
        "StoryEditor RewardDialog PreparedFight PreparedMatch StoryRevision RevisionPreview",
    ),
    "set-ups": (set_ups, "MatchSetup FightSetup Notices"),
    "bundled-teams": (bundled_teams, "FightView"),
    "house-rules": (house_rules, "HouseRulesScreen PiecePicker TrialScreen"),
    "workshop": (workshop, "Workshop FigureDesigner AbilityPicker Question Message"),
    "inventions": (inventions, "DefinitionDialog PicturePicker BattlefieldDialog"),
    "own-pictures": (own_pictures, "OwnPictureDialog PictureBrowser"),
    "arena-painter": (arena_painter, "MapChooser ArenaPainter Waiting"),
    "sharing": (sharing, "TeamExport Exported PackBrowser PackImport"),
    "journal": (journal, "Amending Alternatives NoteDialog"),
    "debriefs": (debriefs, "Debrief LineDialog ResultDialog LevelUp"),
    "party": (
        party,
        "CharacterPage BoonPicker NumbersDialog ClubDialog CharacterRecruiter TeamRecruiter "
        "WorkshopChanges",
    ),
    "league": (league, "ComputerFixtures FixtureProgress PaperResult Meeting"),
    "campaign-flow": (
        campaign_flow,
        "CampaignList CampaignBrowser NewCampaign CampaignScreen CampaignSetup",
    ),
    "rulebook": (rulebook, "Rulebook"),
    "lessons": (lessons, "MatchView FightView"),
} | {
    f"{name}-{size}": (partial(tour, size), scenes)
    for name, tour, scenes in (
        ("match", match, "MatchView MatchResult PauseMenu NameDialog ReplayBar SaveList"),
        ("fight", fight, "FightView FightResult SeatsDialog"),
        ("dm-match", match_with_dm, "SheetDialog OtherActionDialog"),
        ("dm-fight", fight_with_dm, "OtherActionDialog"),
    )
    for size in scaled([6], [3, 6])
}
