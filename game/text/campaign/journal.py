"""An entry told in full, for the journal on the screen and on paper."""

from collections.abc import Iterator
from typing import NamedTuple

from babel.dates import format_date

from game.campaign import ledger
from game.campaign.ledger import Highlight, Mention, Played, Row
from game.campaign.state import Campaign, Void
from game.machine.sides import SIDES
from game.text import teams
from game.text.campaign.debrief import outcome_items
from game.text.campaign.entries import entry_phrase, name_of
from game.text.campaign.names import told, void_text
from game.text.phrases import Phrase, Span, fill, phrase, plain
from game.text.translation import _, language, ngettext

_ICONS: dict[type, str] = {
    ledger.TeamJoined: "people",
    ledger.Left: "left",
    ledger.Owned: "pointer",
    ledger.Edited: "pencil",
    ledger.Ruled: "dm",
    ledger.Chose: "school",
    ledger.Gift: "plus",
    ledger.Rested: "heart",
    ledger.Note: "log",
    ledger.Decided: "book",
}
_ORDER = ("comeback", "goals", "brawl", "roll", "felled", "dead", "captured")


class Line(NamedTuple):
    icon: str  # none for a passage
    words: Phrase
    character: str = ""  # whose portrait goes with it


def entry_icon(row: Row) -> str:
    if isinstance(row.deed, Played):
        return "shoot" if row.deed.game == "match" else "attack"
    return _ICONS[type(row.deed)]


def entry_date(row: Row) -> str:
    return format_date(row.when.date(), "long", locale=language())


def entry_kind(campaign: Campaign, row: Row) -> str:
    """What it was: a chapter's title, a fixture, a level."""
    match row.deed:
        case Played(occasion=ledger.Occasion(kind="chapter", chapter=key)) | ledger.Decided(key):
            chapter = campaign.story.chapter(key) if campaign.story else None
            return told(campaign.story, chapter.title) if chapter else key
        case Played(occasion=occasion, game=game):
            kinds = {"fixture": _("League fixture"), "final": _("The final")}
            usual = _("A match") if game == "match" else _("A fight")
            return kinds.get(occasion.kind) or occasion.title or usual
        case ledger.Note():
            return _("The DM’s note")
        case ledger.Chose():
            return _("A new level")
        case ledger.Gift():
            return _("A gift")
        case _:
            return _("The roster")


def why_void(row: Row, why: Void) -> str:
    if isinstance(row.deed, Played) and why == Void.NOT_SCHEDULED:
        return _("Its fixture or chapter is not due, so it counts only for the characters.")
    return void_text(why)


def remark(campaign: Campaign, row: Row) -> str:
    """Why it does not count in full, if it does not."""
    if row.struck:
        return _("Struck out: it has no effect.")
    why = campaign.void.get(row.number)
    return why_void(row, why) if why else ""


def entry_characters(row: Row) -> tuple[str, ...]:
    match row.deed:
        case Played(parts=parts):
            return tuple(part.character for part in parts)
        case ledger.TeamJoined(characters=sheets):
            return tuple(sheet.id for sheet in sheets)
        case ledger.Gift(characters):
            return characters
        case ledger.Note() | ledger.Rested() | ledger.Decided() | ledger.Begun():
            return ()
        case deed:
            return (deed.character,)


def entry_lines(campaign: Campaign, row: Row) -> list[Line]:
    """What stands under its heading: passages, highlights and rewards, as they came."""
    deed, story, way = row.deed, campaign.story, campaign.ways.get(row.number)
    rewards = [Line(icon, phrase(words)) for icon, words in outcome_items(campaign, row.number)]

    def opening(key: str) -> list[Line]:
        chapter = story.chapter(key) if story else None
        return _passage(told(story, chapter.text) if chapter else "")

    match deed:
        case ledger.Note(text):
            return _passage(text)
        case Played():
            ending = _passage(told(story, way.text) if way else "")
            return [*opening(deed.occasion.chapter), *_game(campaign, deed), *ending, *rewards]
        case ledger.Decided(key):
            return [*opening(key), Line("book", entry_phrase(campaign, row)), *rewards]
        case _:
            return [Line(entry_icon(row), entry_phrase(campaign, row))]


def searched_text(campaign: Campaign, row: Row) -> str:
    names = (name_of(campaign, each) for each in entry_characters(row))
    lines = (plain(line.words) for line in entry_lines(campaign, row))
    heading = plain(entry_phrase(campaign, row)), entry_kind(campaign, row), entry_date(row)
    return " ".join((*heading, remark(campaign, row), *names, *lines))


def _passage(text: str) -> list[Line]:
    return [Line("", phrase(line)) for line in text.splitlines() if line.strip()]


def _game(campaign: Campaign, game: Played) -> Iterator[Line]:
    if not game.length:
        yield Line("pencil", phrase(_("Only the result was entered, so there is no replay.")))
    found = list(game.highlights)
    for part in game.parts:
        who = Mention("", part.side, part.character)
        if part.goals:
            found.append(Highlight("goals", who, numbers=(part.goals,)))
        if part.state != "ready":
            found.append(Highlight(part.state, who))
    for each in sorted(found, key=lambda each: _ORDER.index(each.kind)):
        # The DM may have given the game to the other side since.
        if each.kind != "comeback" or each.who.side == game.result:
            yield Line(*_highlight(campaign, game, each), each.who.character)


def _highlight(campaign: Campaign, game: Played, highlight: Highlight) -> tuple[str, Phrase]:
    def named(who: Mention) -> str:
        return name_of(campaign, who.character) if who.character else who.name

    name, numbers = Span(named(highlight.who), highlight.who.side), highlight.numbers
    match highlight.kind, numbers:
        case "goals", (count,):
            words = ngettext("{name} scores {count} goal", "{name} scores {count} goals", count)
            return "shoot", fill(words, name=name, count=count)
        case "roll", (needed, face):
            words = _("{name} needs {needed} on the die, and rolls {face}")
            return "dice", fill(words, name=name, needed=needed, face=Span(str(face), "gold"))
        case "comeback", (own, rival):
            words = (
                _("{team}: a comeback from {own}–{rival} down")
                if game.game == "match"
                else _("{team}: a comeback from {own} endurance against {rival}")
            )
            team = teams.team(game.clubs, highlight.who.side)
            return "haste", fill(words, team=team, own=own, rival=rival)
        case "felled", ():
            rivals = ", ".join(map(named, highlight.others))
            side = SIDES[highlight.who.side == "home"]
            return "attack", fill(_("{name} fells {rivals}"), name=name, rivals=Span(rivals, side))
        case "dead", ():
            return "skull", fill(_("{name} meets their end"), name=name)
        case "captured", ():
            return "chains", fill(_("{name} is taken captive"), name=name)
        case _:
            return "brawl", phrase(_("A brawl breaks out"))
