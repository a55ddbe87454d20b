"""One chapter: its words, its encounter or its choices, and where each way leads."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.campaign.story import MAX_CHOICES, MAX_PASSAGE, Chapter, Way
from game.files.campaigns.story_file import tidy_passage
from game.text.campaign.debrief import reward_items
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.screens.campaign.story_editor.encounter_card import compose_encounter
from game.ui.screens.campaign.story_editor.manuscript import Manuscript, blank_choice
from game.ui.screens.campaign.story_editor.plot_map import way_colour
from game.ui.screens.campaign.story_editor.reward_dialog import RewardDialog
from game.ui.screens.workshop.inputs import captioned
from game.ui.shell.dialog import Question
from game.ui.widgets.page import Action, Page

_RETRY = "\n"  # which no chapter's id can be
_LABEL_WIDTH = 104


def compose_chapter(page: Page, box: FRect, script: Manuscript, chapter: Chapter) -> None:
    def retitle(title: str) -> None:
        script.change_chapter(title=title)

    def rewrite(text: str) -> None:
        script.change_chapter(text=text)

    line = captioned(page, box.move_to(height=78), _("Chapter’s title"))
    script.inputs.name(page, "chapter-title", line, chapter.title, retitle, ())
    height = box.height - (644 if chapter.choices else 666)
    area, hint = FRect(box.x, box.y + 104, box.width, height), _("What is read aloud first")
    script.inputs.passage(
        page, "chapter-text", area, chapter.text, rewrite, tidy_passage, hint, MAX_PASSAGE
    )
    below = FRect(box.x, area.bottom + 12, box.width, box.bottom - area.bottom - 12)
    if chapter.choices:
        _compose_choices(page, below, script, chapter)
        return
    compose_encounter(page, below.move_to(height=186), script, script.book().encounters[chapter.id])
    for place, label in enumerate((_("If won"), _("If lost"))):
        row = FRect(box.x, below.y + 196 + place * 182, box.width, 172)
        _compose_way(page, row, script, chapter, place, label)


def _compose_choices(page: Page, box: FRect, script: Manuscript, chapter: Chapter) -> None:
    choices, row = chapter.choices, box.move_to(height=126)
    for place, way in enumerate(choices):
        _compose_way(page, row, script, chapter, place, blank_choice(place + 1).text)
        rest = partial(script.change_chapter, choices=(*choices[:place], *choices[place + 1 :]))
        page.button(
            f"way-remove:{place}",
            FRect(row.right - 54, row.y + 10, 44, 44),
            "",
            partial(_drop, script, way, blank_choice(place + 1), rest),
            icon="trash",
            tip=_("Remove"),
            why_not=None if len(choices) > 1 else _("A chapter needs at least one choice."),
        )
        row = row.move(0, 134)
    if len(choices) < MAX_CHOICES:
        add = partial(script.change_chapter, choices=(*choices, blank_choice(len(choices) + 1)))
        page.button("way-add", row.move_to(height=52), _("Another choice"), add, icon="plus")


def _drop(script: Manuscript, way: Way, blank: Way, drop: Action) -> None:
    if replace(way, to="") == blank:
        drop()
    else:
        heading, body = _("Remove this way?"), _("Its text and its reward go with it.")
        script.app.push(Question(script.app, heading, body, _("Remove"), drop))


def _compose_way(
    page: Page, box: FRect, script: Manuscript, chapter: Chapter, place: int, label: str
) -> None:
    way = chapter.ways[place] if place < len(chapter.ways) else None
    colour, inside = way_colour(chapter, place), box.inflate(-20, -20)
    page.plate(box, shapes.ROW._replace(edge=theme.mix(colour, theme.BAR, 0.45)))
    page.text(label, (inside.x + 4, inside.y + 22), 20, colour, "title", room=_LABEL_WIDTH - 10)
    width = inside.width - _LABEL_WIDTH - (50 if chapter.choices else 0)
    link = FRect(inside.x + _LABEL_WIDTH, inside.y, width * 0.56, 44)
    _compose_link(page, link, script, chapter, place, way)
    area = FRect(inside.x, inside.y + 52, inside.width, inside.height - 52)
    if not way:
        note = _("After a loss or a draw, the party plays this chapter again.")
        page.paragraph(note, area.inflate(-8, -12), 20, theme.QUIET)
        return
    summary = " · ".join(words for _icon, words in reward_items(way.reward))
    reward = link.move_to(x=link.right + 6, width=width - link.width - 6)
    fits = summary and page.measure(summary, 18, "bold") < reward.width - 56
    page.button(
        f"way-reward:{place}",
        reward,
        summary if fits else _("Reward") if summary else _("No reward"),
        lambda: script.app.push(RewardDialog(script, place)),
        icon="diamond" if summary else "diamond-empty",
        tip=summary or None,
        chosen=bool(summary),
        size=18,
    )

    def rewrite(text: str) -> None:
        script.change_way(place, text=text)

    tidy = _label if chapter.choices else tidy_passage
    hint = _("What the party chooses") if chapter.choices else _("What is read afterwards")
    script.inputs.passage(
        page, f"way-text:{place}", area, way.text, rewrite, tidy, hint, MAX_PASSAGE
    )


def _label(text: str) -> str:
    """A choice always has one."""
    return tidy_passage(text) or "…"


def _compose_link(
    page: Page, box: FRect, script: Manuscript, chapter: Chapter, place: int, way: Way | None
) -> None:
    def lead(to: str) -> None:
        if not way:
            script.change_chapter(lost=Way(to))
        elif to == _RETRY:
            _drop(script, way, Way(), partial(script.change_chapter, lost=None))
        else:
            script.change_way(place, to=to)

    retry = [(_RETRY, _("Try again"))] if place and not chapter.choices else []
    numbered = enumerate(script.story.chapters, 1)
    chapters = [(each.id, f"{number}. {each.title}") for number, each in numbered]
    listed = [*retry, *chapters, ("", _("The end"))]
    page.dropdown(f"way-to:{place}", box, listed, way.to if way else _RETRY, lead)
