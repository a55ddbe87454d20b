"""A campaign as lines for a terminal."""

from collections.abc import Iterator

from game.campaign.league import Fixture, standings
from game.campaign.ledger import Played
from game.campaign.state import Campaign, Member
from game.text.campaign.names import standing_name, told
from game.text.titles import title
from game.text.translation import _, ngettext


def headline(campaign: Campaign) -> str:
    games = len(campaign.games)
    words = ngettext(
        "Campaign “{name}”: {games} game played.", "Campaign “{name}”: {games} games played.", games
    )
    return words.format(name=campaign.charter.name, games=games)


def score_line(game: Played) -> str:
    home, away = map(title, game.clubs)
    return f"{home} {game.score[0]}–{game.score[1]} {away}"


def overview(campaign: Campaign) -> Iterator[str]:
    yield headline(campaign)
    for team, club in campaign.clubs.items():
        yield from ("", club.name, *map(_member, campaign.roster(team)))
    if league := campaign.charter.league:
        yield from ("", _("Fixtures"))
        for fixture in (*campaign.fixtures, *filter(None, [campaign.final])):
            yield _fixture(campaign, fixture)
        yield from ("", _("Standings"))
        words = _("{team}: won {won}, drawn {drawn}, lost {lost}; points: {points}")
        for rank, place in enumerate(standings(league, campaign.fixtures), 1):
            named = place._replace(team=campaign.team_name(place.team))
            yield f"{rank:3}. {words.format(**named._asdict())}"
    if chapter := campaign.chapter:
        yield from ("", _("Next: {title}").format(title=told(campaign.story, chapter.title)))
    elif campaign.story:
        yield from ("", _("The story has ended."))


def _member(member: Member) -> str:
    words = _("{name}: level {level}, {experience} experience")
    parts = [words.format(name=member.sheet.name, level=member.level, experience=member.experience)]
    if member.state != "ready":
        parts.append(standing_name(member.state))
    if due := len(member.levels_due):
        parts.append(ngettext("{count} choice due", "{count} choices due", due).format(count=due))
    return "  " + " · ".join(parts)


def _fixture(campaign: Campaign, fixture: Fixture) -> str:
    score = "{}–{}".format(*fixture.score) if fixture.result else "–"
    home, away = map(campaign.team_name, (fixture.home, fixture.away))
    return f"{fixture.round:3}. {home} {score} {away}"
