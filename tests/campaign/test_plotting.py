import random

import pytest
from msgspec.structs import replace

from game.campaign import plotting
from game.campaign.plot import flaws, tiers
from game.campaign.story import Chapter, Reward, Story, Way
from game.files.campaigns.story_file import load_story
from game.files.campaigns.story_store import FIRST_FIGHT, StoryStore, blank_book, book_of
from game.paths import user_folder


def story_of(*links):
    """`a>bc` is a game that leads to b if won and c if lost, `a?bc` a choice, and `.` the end."""

    def chapter(key, kind, *onward):
        ways = tuple(Way(to.strip(".")) for to in onward)
        return Chapter(key, key, choices=ways) if kind == "?" else Chapter(key, key, "", *ways)

    return Story("Tale", tuple(chapter(*each) for each in links))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["a>."], ["a>n", "n>."]),
        (["a>bb", "b>."], ["a>nn", "n>b", "b>."]),
        (["a>b.", "b>."], ["a>n.", "n>b", "b>."]),
        (["a?b.", "b>."], ["a?bn", "n>.", "b>."]),
    ],
)
def test_a_new_chapter_is_linked_in(before, after):
    story = story_of(*before)
    assert plotting.inserted(story, story.chapters[0], Chapter("n", "n")) == story_of(*after)


def test_what_led_to_a_deleted_chapter_leads_on():
    story = story_of("a?bc", "b?bc", "c>.b")
    assert plotting.without(story, story.chapters[1]) == story_of("a?cc", "c>.c")


@pytest.mark.parametrize(
    ("before", "index", "after"),
    [
        (["a>b", "b>cc", "c>d.", "d>."], 1, ["a>c", "c>b.", "b>dd", "d>."]),
        (["a>b", "b>."], 0, ["b>a", "a>."]),
        (["a?bc", "b>.", "c>."], 1, ["a?bc", "c>.", "b>."]),
    ],
)
def test_only_games_that_follow_each_other_are_relinked_by_a_move(before, index, after):
    assert plotting.exchanged(story_of(*before), index) == story_of(*after)


def found(story):
    return [(flaw.kind, flaw.chapter.id) for flaw in flaws(story)]


def test_a_loop_with_no_way_out_and_a_stray_chapter_are_flaws():
    assert found(story_of("a?b.", "b>b", "c>.")) == [("endless", "b"), ("unreached", "c")]


def test_a_captive_must_be_freed_later_and_on_their_own_branch():
    def rewarded(story, key, **reward):
        chapter = story.chapter(key)
        won = replace(chapter.won, reward=Reward(**reward))
        return plotting.with_chapter(story, replace(chapter, won=won))

    story = rewarded(story_of("a>bc", "b>d", "c>.", "d>."), "b", captures=True)
    assert found(rewarded(rewarded(story, "a", frees=True), "c", frees=True)) == [("captive", "b")]
    assert found(rewarded(story, "d", frees=True)) == []


def test_the_map_puts_a_meeting_of_ways_beneath_both():
    assert tiers(story_of("a?bd", "b>c", "c>da", "d>.")) == [["a"], ["b"], ["c"], ["d"]]


def some_edit(story, dice):
    chapter, count = dice.choice(story.chapters), len(story.chapters)
    key, to = plotting.free_id(story), dice.choice(["", *(each.id for each in story.chapters)])
    choices = (Way(text="Same"),) * dice.randrange(3)
    edits = [
        plotting.inserted(story, chapter, Chapter(key, "Same", choices=choices)),
        plotting.with_chapter(story, replace(chapter, text=dice.choice(["Same", 'A\n\n"b\\']))),
        plotting.with_chapter(story, plotting.with_way(chapter, dice.randrange(2), Way(to, "Go"))),
    ]
    if count > 1:
        edits.append(plotting.exchanged(story, dice.randrange(count - 1)))
    if count > 3:
        edits.append(plotting.without(story, chapter))
    return dice.choice(edits)


@pytest.mark.parametrize("seed", range(3))
def test_a_story_is_saved_exactly_after_any_edit(seed):
    dice, store = random.Random(seed), StoryStore()
    item = store.add(blank_book())
    for _step in range(25):
        story = some_edit(item.value.story, dice)
        book = book_of(story, {each.id: FIRST_FIGHT for each in story.chapters})
        store.change(item, book)
        store.save()
        assert load_story(item.path, store.supplies) == book
        assert sorted(key for row in tiers(story) for key in row) == sorted(
            each.id for each in story.chapters
        )


def test_a_typed_chapter_can_be_retitled_and_keeps_its_links_and_comments():
    path = user_folder() / "stories" / "typed.toml"
    path.parent.mkdir(parents=True)
    path.write_text(
        'title = "Typed"\n[[chapters]]\ntitle = "Fork"\nchoices = [{ text = "On", to = "Den" }]\n'
        '[[chapters]]\ntitle = "Den"  # theirs\nencounter = { rivals = [{ creature = "wolf" }] }\n'
    )
    store = StoryStore()
    item = store.items[0]
    story = item.value.story
    story = plotting.with_chapter(story, replace(story.chapters[1], title="Lair"))
    store.change(item, book_of(story, item.value.encounters))
    store.save()
    assert load_story(path, store.supplies).story == story
    assert "# theirs" in path.read_text()
