"""What a finished game would change in a campaign."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from game.campaign.boons import differences
from game.campaign.charter import Earnings
from game.campaign.highlights import highlights
from game.campaign.league import Fixture, open_fixture
from game.campaign.ledger import Edited, Occasion, Part, Played, Standing
from game.campaign.state import Campaign
from game.content.names import fold
from game.content.sheets import Character
from game.machine.sides import SIDES, Game, Result, Side
from game.session.identity import game_id, sheets_in
from game.session.outcome import CharacterOutcome, Outcome
from game.session.session import Session


def _last_sheets(session: Session) -> dict[str, Character]:
    positions = (moment.state.position for moment in session.moments)
    return {sheet.id: sheet for position in positions for sheet in sheets_in(position)}


def debrief(campaign: Campaign, session: Session) -> Played:
    """Of a game that has an outcome."""
    outcome, key = session.outcome, game_id(session)
    assert outcome
    first = {sheet.id: sheet for sheet in sheets_in(session.moments[0].state.position)}
    last = _last_sheets(session)

    def part(in_game: str, member: str) -> Part:
        played, sheet = outcome.characters[in_game], last[in_game]
        felled = sum(not last[rival].minion for rival in played.felled)
        points = earned(
            campaign.charter.experience, outcome.result, played.side, played.goals, felled
        )
        wounds = sheet.endurance - played.endurance if outcome.game == "combat" else None
        before = first.get(in_game, sheet)
        edit = Edited(member, before, sheet) if differences(before, sheet) else None
        return Part(member, played.side, points, played.goals, felled, _state(played), wounds, edit)

    members = _matched(campaign, outcome, last)
    parts = tuple(part(*pair) for pair in members.items())
    home, away = (_team_of(campaign, (p for p in parts if p.side == side)) for side in SIDES)
    begun = campaign.begun.get(key)
    occasion = begun.occasion if begun else occasion_for(campaign, outcome.game, (home, away))
    result = outcome.clubs, outcome.result, outcome.score
    told = highlights(session.moments, outcome, last, members)
    return Played(key, outcome.game, (home, away), *result, occasion, parts, outcome.length, told)


def guests(campaign: Campaign, session: Session) -> list[tuple[Side, Character]]:
    """Those who played and are not in the campaign. The summoned are left out."""
    outcome, last = session.outcome, _last_sheets(session)
    assert outcome
    members = _matched(campaign, outcome, last)
    others = ((key, each) for key, each in outcome.characters.items() if key not in members)
    return [(each.side, last[key]) for key, each in others if not each.summoned]


def computers_teams(campaign: Campaign, played: Played, session: Session) -> set[str]:
    """Those of this game in which no person has a part. The party is never one."""
    start = session.moments[0].state.position

    def is_left_to_it(side: Side, team: str) -> bool:
        seats = session.seating.owners(map(start.sheet, start.team(side)), side)
        return all(seat.level for seat in seats) and not any(m.owner for m in campaign.roster(team))

    teams = {
        team for side, team in zip(SIDES, played.teams, strict=True) if is_left_to_it(side, team)
    }
    return teams - {"", campaign.party}


def adjustment(rates: Earnings, result: Result, part: Part) -> int:
    """What the DM has added to the experience that the rules give."""
    return part.experience - earned(rates, result, part.side, part.goals, part.felled)


def with_deeds(rates: Earnings, result: Result, part: Part, goals: int, felled: int) -> Part:
    """The experience follows, and keeps the DM's adjustment."""
    points = earned(rates, result, part.side, goals, felled) + adjustment(rates, result, part)
    return replace(part, goals=goals, felled=felled, experience=max(0, points))


def with_result(rates: Earnings, played: Played, result: Result) -> Played:
    """Everyone's experience follows, and keeps the DM's adjustment."""

    def moved(part: Part) -> Part:
        by = earned(rates, result, part.side) - earned(rates, played.result, part.side)
        return replace(part, experience=max(0, part.experience + by))

    return replace(played, result=result, parts=tuple(map(moved, played.parts)))


def with_score(rates: Earnings, played: Played, score: tuple[int, int]) -> Played:
    """A match's result follows its score. A fight can be won by the side with fewer standing."""
    scored = replace(played, score=score)
    return with_result(rates, scored, _result_of(score)) if played.game == "match" else scored


def _result_of(score: tuple[int, int]) -> Result:
    return "draw" if score[0] == score[1] else "home" if score[0] > score[1] else "away"


def paper_game(campaign: Campaign, fixture: Fixture, score: tuple[int, int], key: int) -> Played:
    """A fixture's result alone. `key` tells it from every other."""
    league, teams = campaign.charter.league, (fixture.home, fixture.away)
    assert league
    home, away = map(campaign.club, teams)
    result = _result_of(score)
    occasion = Occasion("final" if fixture == campaign.final else "fixture")
    return Played(f"paper-{key}", league.game, teams, (home, away), result, score, occasion)


def forfeit(campaign: Campaign, fixture: Fixture, key: int) -> Played | None:
    """A team with nobody to play loses 0 to 1. Two such draw."""
    home, away = (bool(campaign.roster(team, "ready")) for team in (fixture.home, fixture.away))
    return None if home and away else paper_game(campaign, fixture, (int(home), int(away)), key)


def earned(rates: Earnings, result: Result, side: Side, goals: int = 0, felled: int = 0) -> int:
    for_result = rates.win if result == side else rates.draw if result == "draw" else 0
    for_deeds = min(goals * rates.goal + felled * rates.felling, rates.most_for_deeds)
    return rates.playing + for_result + for_deeds


def occasion_for(campaign: Campaign, game: Game, teams: tuple[str, str]) -> Occasion:
    """A game from elsewhere settles the fixture that its two teams have yet to play."""
    league, final = campaign.charter.league, campaign.final
    if league and league.game == game:
        if open_fixture(campaign.fixtures, teams) is not None:
            return Occasion("fixture")
        if final and not final.result and {final.home, final.away} == set(teams):
            return Occasion("final")
    return Occasion()


def _state(played: CharacterOutcome) -> Standing:
    if played.condition == "dead" or played.fate == "slain":
        return "dead"
    return "captured" if played.fate == "captured" else "ready"


def _matched(campaign: Campaign, outcome: Outcome, sheets: dict[str, Character]) -> dict[str, str]:
    """From ids in the game to members: by id, or else by name. The rest are guests."""
    creatures = {key for key, sheet in sheets.items() if sheet.creature}
    found = {key: key for key in outcome.characters if key in campaign.members}
    for of_that_club in (True, False):
        for key, played in outcome.characters.items():
            club = fold(outcome.clubs[SIDES.index(played.side)].name)
            namesakes = (
                member.sheet.id
                for member in campaign.members.values()
                if fold(member.sheet.name) == fold(played.name)
                and member.sheet.id not in found.values()
                and (fold(campaign.clubs[member.team].name) == club or not of_that_club)
            )
            if key not in found and key not in creatures and (namesake := next(namesakes, None)):
                found[key] = namesake
    return {key: found[key] for key in outcome.characters if key in found}


def _team_of(campaign: Campaign, parts: Iterable[Part]) -> str:
    teams = Counter(campaign.members[part.character].team for part in parts)
    return teams.most_common(1)[0][0] if teams else ""
