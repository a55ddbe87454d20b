import pytest

from game.campaign.boons import Experience, Raise
from game.files.campaigns.story_file import load_story, story_table
from game.files.faults import FileFault
from game.files.line_ups import library_supplies
from game.files.writing import toml_text

STORY = """
title = "The ford"
reserves = "Wren"

[[characters]]
name = "Wren"

[[chapters]]
title = "Fork"
choices = [{ text = "Wade", to = "Wolves" }, { text = "Go home" }]

[[chapters]]
title = "Wolves"
text = '''They wait.

All of them.'''
won = { reward = { experience = 2, endurance = 3, recruits = ["wren"], rest = true } }
lost = "fork"
encounter = { rivals = [{ creature = "wolf", count = 2 }] }
"""


def read(tmp_path, text):
    (path := tmp_path / "story.toml").write_text(text, encoding="utf-8")
    return load_story(path, library_supplies())


def test_a_story_is_read_and_written_again_whole(tmp_path):
    book = read(tmp_path, STORY)
    fork, wolves = book.story.chapters
    assert [way.to for way in (*fork.ways, *wolves.ways)] == ["wolves", "", "", "fork"]
    assert wolves.text == "They wait.\n\nAll of them."
    assert wolves.won.reward.boons == (Experience(2), Raise("endurance", 3))
    assert wolves.won.reward.recruits == book.story.reserves
    assert read(tmp_path, toml_text(story_table(book, library_supplies(), tmp_path))) == book


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('to = "Wolves"', 'to = "wolfs"', "Did you mean “wolves”"),
        ('title = "Fork"', 'title = "wolves"', "an id of its own"),
        ("encounter = ", "# ", "either an “encounter”"),
        ('text = "Wade", ', "", "each choice"),
        ('["wren"]', '["Robin"]', "“Robin” is not known"),
    ],
)
def test_a_fault_in_a_story_is_named(tmp_path, old, new, said):
    with pytest.raises(FileFault, match=said):
        read(tmp_path, STORY.replace(old, new))
