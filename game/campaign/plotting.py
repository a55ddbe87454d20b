"""Changing a story's chapters so that their links stay whole."""

from collections.abc import Callable
from itertools import count

from msgspec.structs import replace

from game.campaign.story import Chapter, Story, Way
from game.content.sheets import Character


def with_chapter(story: Story, chapter: Chapter) -> Story:
    chapters = (chapter if each.id == chapter.id else each for each in story.chapters)
    return replace(story, chapters=tuple(chapters))


def with_way(chapter: Chapter, place: int, way: Way) -> Chapter:
    """`place` is among its `ways`."""
    if choices := chapter.choices:
        return replace(chapter, choices=(*choices[:place], way, *choices[place + 1 :]))
    return replace(chapter, lost=way) if place else replace(chapter, won=way)


def _chapter_with_ways(chapter: Chapter, change: Callable[[Way], Way]) -> Chapter:
    for place, way in enumerate(chapter.ways):
        chapter = with_way(chapter, place, change(way))
    return chapter


def with_ways(story: Story, change: Callable[[Way], Way]) -> Story:
    chapters = (_chapter_with_ways(each, change) for each in story.chapters)
    return replace(story, chapters=tuple(chapters))


def _redirected(chapter: Chapter, links: dict[str, str]) -> Chapter:
    return _chapter_with_ways(chapter, lambda way: replace(way, to=links.get(way.to, way.to)))


def free_id(story: Story) -> str:
    keys = (f"chapter-{number}" for number in count(len(story.chapters) + 1))
    return next(key for key in keys if not story.chapter(key))


def inserted(story: Story, after: Chapter, new: Chapter) -> Story:
    """It takes over a choice that ended the story, or else comes in on the first way."""
    place = next((n for n, way in enumerate(after.choices) if not way.to), 0)
    way, index = after.ways[place], story.chapters.index(after)
    if after.choices:
        before = with_way(after, place, replace(way, to=new.id))
    else:
        before = _redirected(after, {way.to: new.id}) if way.to else after
        before = with_way(before, 0, replace(way, to=new.id))
    pair = before, _redirected(new, {"": way.to})
    return replace(story, chapters=(*story.chapters[:index], *pair, *story.chapters[index + 1 :]))


def without(story: Story, gone: Chapter) -> Story:
    """What led to it leads where it did."""
    onward = next((way.to for way in gone.ways if way.to != gone.id), "")
    rest = (each for each in story.chapters if each.id != gone.id)
    return replace(story, chapters=tuple(_redirected(each, {gone.id: onward}) for each in rest))


def exchanged(story: Story, index: int) -> Story:
    """That chapter and the next. Two games that follow each other are played in the new order."""
    chapters = list(story.chapters)
    first, second = chapters[index : index + 2]
    if first.won.to == second.id and not (first.choices or second.choices):
        swap = {first.id: second.id, second.id: first.id}
        chapters = [_redirected(each, swap) for each in chapters]
        onward = swap.get(second.won.to, second.won.to)
        first, second = _going_on(first, onward), _going_on(second, first.id)
    chapters[index : index + 2] = second, first
    return replace(story, chapters=tuple(chapters))


def _going_on(game: Chapter, to: str) -> Chapter:
    """A loss that went on as a win did still does."""
    if game.won.to:
        return _redirected(game, {game.won.to: to})
    return replace(game, won=replace(game.won, to=to))


def recast(story: Story, change: Callable[[Character], Character]) -> Story:
    """Wherever they may join."""

    def recruiting(way: Way) -> Way:
        recruits = tuple(map(change, way.reward.recruits))
        return replace(way, reward=replace(way.reward, recruits=recruits))

    return replace(with_ways(story, recruiting), reserves=tuple(map(change, story.reserves)))
