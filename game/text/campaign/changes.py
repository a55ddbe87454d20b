"""What a correction would change, in plain words."""

from collections.abc import Iterator

from game.campaign.changes import compare
from game.campaign.league import Fixture
from game.campaign.ledger import Edited
from game.campaign.state import Campaign, Member, Void
from game.text.campaign.debrief import edit_text
from game.text.campaign.entries import entry_phrase
from game.text.campaign.journal import Line, why_void
from game.text.campaign.names import standing_name, told
from game.text.phrases import Phrase, Span, fill, phrase
from game.text.titles import title
from game.text.translation import _


def change_lines(before: Campaign, after: Campaign) -> list[Line]:
    """There are none if only the entry itself would change."""
    changes, lines = compare(before, after), []

    def team(key: str) -> Span:
        return Span((after if key in after.clubs else before).team_name(key), "strong")

    for _was, chapter in changes.chapters:
        words = _("The story would go on from “{title}”.") if chapter else _("The story would end.")
        heading = told(after.story, chapter.title) if chapter else ""
        lines.append(Line("book", fill(words, title=Span(heading, "gold"))))
    for _old, winner in changes.champions:
        words = _("{team} would win the league.") if winner else _("The league would be undecided.")
        lines.append(Line("flag", fill(words, team=team(winner or ""))))
    for old_club, club in changes.clubs:
        if shown := club or old_club:
            name = Span(title(shown), "strong")
            lines.append(Line("flag", fill(_presence(old_club, club), name=name)))
    for old, new in changes.members:
        if member := new or old:
            name = Span(member.sheet.name, "strong")
            parts = " · ".join(_member_changes(old, new)) if old and new else ""
            words = _("{name}: {changes}") if parts else _presence(old, new)
            lines.append(Line("people", fill(words, name=name, changes=parts), member.sheet.id))
    for row, why in changes.voided:
        words = _("“{entry}” would be kept, and marked. {why}")
        if why == Void.NOT_EARNED:
            words = _("“{entry}” would no longer be earned, and would have no effect.")
        entry, reason = entry_phrase(before, row), Span(why_void(row, why), "quiet")
        lines.append(Line("close", fill(words, entry=entry, why=reason)))
    for row in changes.revived:
        words = _("“{entry}” would count again.")
        lines.append(Line("check", fill(words, entry=entry_phrase(after, row))))
    for was, fixture in changes.fixtures:
        if game := fixture or was:
            home, away = team(game.home), team(game.away)
            lines.append(Line("map", _fixture_change(fixture, home, away)))
    for key, (rank, new_rank) in changes.ranks.items():
        moves = [
            *_moved(_("League points"), rank.points, new_rank.points),
            *_moved(_("Place in the table"), rank.place, new_rank.place),
        ]
        words = _("{name}: {changes}")
        lines.append(Line("chart", fill(words, name=team(key), changes=" · ".join(moves))))
    return lines


def _presence(old: object, new: object) -> str:
    if old and new:
        return _("{name} would change in other details.")
    return _("{name} would be in the campaign.") if new else _("{name} would leave the campaign.")


def _moved(what: str, old: object, new: object) -> Iterator[str]:
    if old != new:
        yield _("{number} from {old} to {new}").format(number=what, old=old, new=new)


def _member_changes(old: Member, new: Member) -> Iterator[str]:
    if old.state != new.state:
        states = {"old": standing_name(old.state), "new": standing_name(new.state)}
        yield _("{old} becomes {new}").format(**states)
    yield from _moved(_("Level"), old.level, new.level)
    yield from _moved(_("Experience"), old.experience, new.experience)
    yield from filter(None, [edit_text(Edited("", old.sheet, new.sheet))])
    yield from _moved(_("Choices due"), len(old.levels_due), len(new.levels_due))
    yield from _moved(_("Wounds"), old.wounds, new.wounds)
    yield from _moved(_("Player"), old.owner or "–", new.owner or "–")
    yield from _moved(_("Goals"), old.goals, new.goals)
    yield from _moved(_("Rivals felled"), old.felled, new.felled)


def _fixture_change(fixture: Fixture | None, home: Span, away: Span) -> Phrase:
    if not fixture:
        return phrase(_("The final would not be due yet."))
    if not fixture.result:
        return fill(_("{home} against {away} would be still to play."), home=home, away=away)
    score = Span("{}–{}".format(*fixture.score), "gold")
    return fill(
        _("{home} against {away} would stand at {score}."), home=home, away=away, score=score
    )
