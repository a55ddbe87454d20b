"""From the ledger to where a campaign stands, in one pass."""

from collections.abc import Iterable
from itertools import count

from msgspec.structs import replace

from game.campaign import league, ledger
from game.campaign.boons import Boon, Experience, edited, improved
from game.campaign.charter import MAX_ROSTER, Charter
from game.campaign.ledger import Deed, Entry, Part, Played
from game.campaign.state import Campaign, Member, Twist, Void
from game.campaign.story import Story, Way
from game.content.names import spare_name
from game.content.sheets import Character


def derive(charter: Charter, story: Story | None, entries: Iterable[Entry]) -> Campaign:
    campaign = Campaign(charter, story, ledger.amended(entries))
    campaign.fixtures = league.schedule(charter.league) if charter.league else []
    campaign.chapter = story.chapters[0] if story and story.chapters else None
    for row in campaign.rows:
        if isinstance(row.deed, Played):
            campaign.begun.pop(row.deed.game_id, None)
        if not row.struck and (void := _enter(campaign, row.deed, row.number)):
            campaign.void[row.number] = void
        _call_reserves(campaign, row.number)
    return campaign


def _enter(campaign: Campaign, deed: Deed, number: int) -> Void | None:
    match deed:
        case ledger.TeamJoined(team, club, sheets):
            if len(campaign.roster(team, "ready", "captured")) + len(sheets) > MAX_ROSTER:
                return Void.ROSTER_FULL
            campaign.clubs[team] = club
            for sheet in sheets:
                _join(campaign, sheet, team)
        case ledger.Gift(characters, boon):
            members = [campaign.members[key] for key in characters if key in campaign.members]
            taken = [_give(campaign, member, boon) for member in members]
            return None if any(taken) else Void.CANNOT_TAKE if members else Void.NOBODY
        case ledger.Rested(team):
            _rest(campaign, team)
        case ledger.Begun():
            campaign.begun[deed.game_id] = deed
        case Played():
            return _enter_game(campaign, deed, number)
        case ledger.Decided(key, choice):
            chapter = campaign.chapter
            if not (chapter and chapter.id == key and 0 <= choice < len(chapter.choices)):
                return Void.NOT_SCHEDULED
            _take(campaign, chapter.choices[choice], number)
        case ledger.Note():
            pass
        case _:
            member = campaign.members.get(deed.character)
            return _enter_for(campaign, member, deed) if member else Void.NOBODY
    return None


def _enter_for(campaign: Campaign, member: Member, deed: Deed) -> Void | None:
    match deed:
        case ledger.Left(key):
            del campaign.members[key]
        case ledger.Owned(_, person):
            member.owner = person
        case ledger.Edited(key, before, after):
            member.sheet = edited(member.sheet, before, after)
            campaign.names[key] = member.sheet.name
        case ledger.Ruled(_, state):
            returns = member.state == "dead" != state
            if returns and len(campaign.roster(member.team, "ready", "captured")) >= MAX_ROSTER:
                return Void.ROSTER_FULL
            member.state = state
        case ledger.Chose(_, level, boon):
            if not 2 <= level <= member.level or level in member.chosen:
                return Void.NOT_EARNED
            if not _give(campaign, member, boon):
                return Void.CANNOT_TAKE
            member.chosen.add(level)
    return None


def _join(campaign: Campaign, sheet: Character, team: str, experience: int = 0) -> None:
    if sheet.id not in campaign.members:
        campaign.members[sheet.id] = member = Member(sheet, team)
        campaign.names[sheet.id] = sheet.name
        _earn(campaign, member, experience)


def _earn(campaign: Campaign, member: Member, points: int) -> None:
    member.experience = max(0, member.experience + points)
    member.level = campaign.charter.levels.level(member.experience)


def _give(campaign: Campaign, member: Member, boon: Boon) -> bool:
    if isinstance(boon, Experience):
        _earn(campaign, member, boon.points)
    sheet = improved(member.sheet, boon)
    member.sheet = sheet or member.sheet
    return sheet is not None


def _rest(campaign: Campaign, team: str) -> None:
    for member in campaign.roster(team):
        member.wounds = 0


def _enter_game(campaign: Campaign, game: Played, number: int) -> Void | None:
    if game.game_id in campaign.games:
        return Void.COUNTED
    campaign.games[game.game_id] = number
    for part in game.parts:
        if (member := campaign.members.get(part.character)) and member.state != "dead":
            _enter_part(campaign, member, part, game)
    is_scheduled = game.occasion.kind == "open" or _advance(campaign, game, number)
    return None if is_scheduled else Void.NOT_SCHEDULED


def _enter_part(campaign: Campaign, member: Member, part: Part, game: Played) -> None:
    _earn(campaign, member, part.experience)
    member.games += 1
    member.wins += game.result == part.side
    member.goals += part.goals
    member.felled += part.felled
    if part.state != "ready":
        member.state = part.state
    if part.wounds is not None and campaign.charter.wounds == "carry":
        member.wounds = part.wounds
    if part.edit:
        _enter_for(campaign, member, part.edit)


def _advance(campaign: Campaign, game: Played, number: int) -> bool:
    """The story or the league, if this game is due in it."""
    occasion, chapter, final = game.occasion, campaign.chapter, campaign.final
    if occasion.kind == "chapter":
        if not chapter or chapter.id != occasion.chapter or chapter.choices:
            return False
        _take(campaign, chapter.way_after(game.result == "home"), number)
    elif occasion.kind == "final":
        if not final or final.result or {final.home, final.away} != set(game.teams):
            return False
        campaign.final = final.settled_by(game, number)
    else:
        index = league.open_fixture(campaign.fixtures, game.teams)
        if index is None or not campaign.charter.league:
            return False
        campaign.fixtures[index] = campaign.fixtures[index].settled_by(game, number)
        campaign.final = league.final_due(campaign.charter.league, campaign.fixtures)
    return True


def _take(campaign: Campaign, way: Way, number: int) -> None:
    assert campaign.story
    party, reward = campaign.party, way.reward
    campaign.ways[number], campaign.chapter = way, campaign.story.chapter(way.to)
    twists = campaign.twists[number] = []
    if reward.frees:
        for member in campaign.roster(party, "captured"):
            member.state = "ready"
            twists.append(Twist("freed", member.sheet.id))
    if reward.captures and len(ready := campaign.roster(party, "ready")) > 1:
        ready[-1].state = "captured"
        twists.append(Twist("captured", ready[-1].sheet.id))
    for sheet in reward.recruits:
        _recruit(campaign, sheet, number)
    for member in campaign.roster(party, "ready"):
        for boon in reward.boons:
            _give(campaign, member, boon)
    if reward.rest:
        _rest(campaign, party)


def _call_reserves(campaign: Campaign, entry: int) -> None:
    """So that no death leaves a story unwinnable. When all have been called, they come again."""
    story = campaign.story
    if not (story and story.reserves and campaign.chapter and campaign.party):
        return
    for _short in range(story.party - len(campaign.roster(campaign.party, "ready"))):
        number = next(n for n in count() if f"reserve-{n}" not in campaign.names)
        sheet = story.reserves[number % len(story.reserves)]
        _recruit(campaign, replace(sheet, id=f"reserve-{number}"), entry)


def _recruit(campaign: Campaign, sheet: Character, entry: int) -> None:
    """With the party's mean experience."""
    if sheet.id not in campaign.members:
        campaign.twists.setdefault(entry, []).append(Twist("joined", sheet.id))
    roster = campaign.roster(campaign.party)
    names = [member.sheet.name for member in roster]
    experience = sum(member.experience for member in roster) // max(len(roster), 1)
    name = spare_name(sheet.name, names) if sheet.name in names else sheet.name
    _join(campaign, replace(sheet, name=name), campaign.party, experience)
