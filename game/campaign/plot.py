"""The shape of a story: what leads where, and what is wrong with that."""

from typing import Literal, NamedTuple

from game.campaign.story import Chapter, Story, Way


class Flaw(NamedTuple):
    kind: Literal["unreached", "endless", "captive"]
    chapter: Chapter


def _reached(story: Story, start: str) -> list[Chapter]:
    """That chapter and all that can follow it."""
    by_id, keys = {each.id: each for each in story.chapters}, [start] if start else []
    for key in keys:
        keys += {way.to for way in by_id[key].ways} - {"", *keys}
    return [by_id[key] for key in keys]


def _ways_from(story: Story, start: str) -> list[Way]:
    return [way for chapter in _reached(story, start) for way in chapter.ways]


def flaws(story: Story) -> list[Flaw]:
    reached = {each.id for each in _reached(story, story.chapters[0].id)}
    found: list[Flaw] = []
    for chapter in story.chapters:
        if chapter.id not in reached:
            found.append(Flaw("unreached", chapter))
            continue
        if all(way.to for way in _ways_from(story, chapter.id)):
            found.append(Flaw("endless", chapter))
        captures = (way.to for way in chapter.ways if way.reward.captures)
        if any(not any(way.reward.frees for way in _ways_from(story, to)) for to in captures):
            found.append(Flaw("captive", chapter))
    return found


def tiers(story: Story) -> list[list[str]]:
    """The chapters' ids in rows, so that every link leads down unless it closes a loop."""
    onward = {each.id: [way.to for way in each.ways if way.to] for each in story.chapters}
    seen: set[str] = set()
    order: list[str] = []

    def visit(key: str) -> None:
        if key not in seen:
            seen.add(key)
            for to in onward[key]:
                visit(to)
            order.insert(0, key)

    for key in onward:
        visit(key)
    depth = dict.fromkeys(onward, 0)
    for place, key in enumerate(order):
        for to in set(onward[key]).intersection(order[place + 1 :]):
            depth[to] = max(depth[to], depth[key] + 1)
    return [[key for key in depth if depth[key] == row] for row in range(max(depth.values()) + 1)]
