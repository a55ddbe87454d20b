"""The ledger's entries as sentences."""

from collections.abc import Iterable

from game.campaign import ledger
from game.campaign.ledger import Played, Row
from game.campaign.state import Campaign
from game.text.campaign.debrief import edit_text
from game.text.campaign.names import boon_name, told
from game.text.phrases import Phrase, Span, fill, phrase
from game.text.titles import title
from game.text.translation import _


def journal_rows(campaign: Campaign) -> list[Row]:
    """Those that tell of something, oldest first."""
    return [row for row in campaign.rows if not isinstance(row.deed, ledger.Begun)]


def name_of(campaign: Campaign, character: str) -> str:
    """Even of one whose joining is struck out."""
    if character in campaign.names:
        return campaign.names[character]
    joinings = (row.deed for row in campaign.rows if isinstance(row.deed, ledger.TeamJoined))
    names = (sheet.name for each in joinings for sheet in each.characters if sheet.id == character)
    return next(names, _("Someone"))


def entry_phrase(campaign: Campaign, row: Row) -> Phrase:
    """One line. It has no team's colour, so it needs no palette."""

    def named(*characters: str) -> Span:
        return _listed(name_of(campaign, each) for each in characters)

    match row.deed:
        case ledger.TeamJoined(_team, club, sheets):
            team = Span(title(club), "strong")
            if not sheets:
                return fill(_("{team} takes these colours"), team=team)
            names = _listed(campaign.names.get(each.id, each.name) for each in sheets)
            return fill(_("{team} welcomes {names}"), team=team, names=names)
        case ledger.Left(who):
            return fill(_("{name} leaves the campaign"), name=named(who))
        case ledger.Owned(who, person):
            words = _("{person} plays {name}") if person else _("Anyone may play {name}")
            return fill(words, person=Span(person, "strong"), name=named(who))
        case ledger.Edited(who) as edit:
            return fill(_("{name} is edited: {changes}"), name=named(who), changes=edit_text(edit))
        case ledger.Ruled(who, state):
            words = {
                "ready": _("{name} is back with the team"),
                "captured": _("{name} is taken captive"),
                "dead": _("{name} meets their end"),
            }[state]
            return fill(words, name=named(who))
        case ledger.Chose(who, level, boon):
            words, gain = _("{name} reaches level {level}: {boon}"), Span(boon_name(boon), "gold")
            return fill(words, name=named(who), level=level, boon=gain)
        case ledger.Gift(characters, boon):
            gain = Span(boon_name(boon), "gold")
            return fill(_("A gift for {names}: {boon}"), names=named(*characters), boon=gain)
        case ledger.Rested(key):
            return fill(_("A rest for {team}"), team=Span(campaign.team_name(key), "strong"))
        case ledger.Note(text):
            line = " ".join(text.split())
            return phrase(line if len(line) <= 120 else f"{line[:119].rstrip()}…")
        case ledger.Decided(key, choice):
            chapter = campaign.story.chapter(key) if campaign.story else None
            ways = chapter.choices[choice : choice + 1] if chapter else ()
            label = told(campaign.story, ways[0].text) if ways else "…"
            return fill(_("The party chooses: {choice}"), choice=Span(label, "gold"))
        case Played(game="combat", result="home" | "away" as side, clubs=(home, away)):
            # Those left standing are no score: the winners may be the fewer.
            winner, loser = (home, away) if side == "home" else (away, home)
            return fill(
                _("Victory for {winner} over {loser}"),
                winner=Span(title(winner), "gold"),
                loser=Span(title(loser), "strong"),
            )
        case Played(clubs=(home, away), score=(scored, conceded)):
            score = Span(f" {scored}–{conceded} ", "gold")
            return Span(title(home), "strong"), score, Span(title(away), "strong")
        case _:
            return phrase(_("A game begins"))


def _listed(names: Iterable[str]) -> Span:
    return Span(", ".join(names), "strong")
