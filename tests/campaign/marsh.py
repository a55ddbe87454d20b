"""A player's folder with a story that names one of everything, and a campaign that plays it."""

from PIL import Image

from game.cli import main
from game.files.campaigns.folder import CampaignFolder
from game.files.campaigns.story_file import load_story
from game.files.line_ups import library_supplies
from tests.files.arenas.drafts import custom, playable_map
from tests.files.packs.test_packs import BREW, put

PARTY = 'name = "Otters"\ncharacters = [{ name = "Ana", picture = "ana.png" }, { name = "Bo" }]'
STORY = """title = "The marsh"
reserves = ["Wren"]
party = 2
characters = [{ name = "Wren", knows = ["mire"] }]
[[chapters]]
title = "Kick about"
won = { to = "Toads", reward = { learn = ["call"], traits = ["slimy"] } }
lost = "Toads"
[chapters.encounter]
arena = "../arenas/my-arena/my-arena.tmx"
team = "herons"
rivals = [{ character = "Stilt" }]
rules = { turn_limit = 2 }
[[chapters]]
title = "Toads"
encounter = { battlefield = "bog", rivals = [{ creature = "toad" }], rules = { round_limit = 1 } }
"""


def furnish_marsh(home):
    (arena := home / "arenas/my-arena").mkdir(parents=True)
    title = custom(title="My arena")
    playable_map(arena, title).rename(arena / "my-arena.tmx")
    put(home / "abilities/marsh.toml", BREW)
    put(home / "teams/otters.toml", PARTY)
    put(home / "teams/herons.toml", 'name = "Herons"\ncharacters = [{ name = "Stilt" }]')
    put(home / "battlefields/bog.toml", 'name = "Bog"\npicture = "bog.png"')
    Image.new("RGB", (8, 8), "red").save(home / "teams/ana.png")
    Image.new("RGB", (8, 8), "green").save(home / "battlefields/bog.png")
    put(home / "stories/marsh.toml", STORY)
    return load_story(home / "stories/marsh.toml", library_supplies())


def marsh_campaign(home, path):
    furnish_marsh(home)
    assert (
        spheres("campaign", "new", path, "--team", "otters", "--story", "marsh", "--seed", 1) == 0
    )
    return CampaignFolder(path)


def spheres(*words):
    return main([*map(str, words)])
