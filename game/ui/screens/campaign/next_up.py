"""What is next in a campaign: words over a painting, and the buttons that lead on."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.campaign.debrief import forfeit
from game.campaign.league import Fixture, champion
from game.campaign.ledger import Decided, Struck
from game.campaign.records import games_of_encounter
from game.campaign.story import Chapter
from game.content.sheets import Team
from game.files.campaigns import games, habits
from game.files.campaigns.founding import fresh_seed
from game.files.campaigns.games import Plan, why_not_play
from game.files.campaigns.recent import unlink_game
from game.files.campaigns.waiting import Waiting
from game.files.encounters import Encounter
from game.machine.sides import Side
from game.text.campaign.epilogue import epilogue
from game.text.campaign.names import told
from game.text.phrases import plain
from game.text.translation import _
from game.ui.screens.campaign.finishing import debrief_save
from game.ui.screens.campaign.keeper import Keeper
from game.ui.screens.campaign.starting import play, set_up, teams_of
from game.ui.screens.save_summary import progress, standing
from game.ui.shell import routes
from game.ui.shell.dialog import Question
from game.ui.widgets.page import Action, bound


class Step(NamedTuple):
    key: str
    label: str
    click: Action
    icon: str | None = None  # none: it is golden
    why_not: str | None = None


class NextUp(NamedTuple):
    kind: str
    title: str
    passages: Sequence[str] = ()
    steps: Sequence[Step] = ()
    teams: Sequence[tuple[Side, Team]] = ()
    encounter: Encounter | None = None
    is_choice: bool = False


def next_up(keeper: Keeper, waiting: Sequence[Waiting], show: Callable[[str], object]) -> NextUp:
    """`show` opens another tab."""
    campaign = keeper.campaign
    if waiting:
        return _waiting(keeper, waiting[0])
    if fixture := campaign.next_fixture:
        return _fixture(keeper, fixture)
    if league := campaign.charter.league:
        winner = champion(league, campaign.fixtures, campaign.final) or ""
        words = _("Every game has been played. The title goes to {team}.")
        passages = [words.format(team=campaign.team_name(winner))]
        steps = [Step("standings", _("Standings"), bound(show, "league"), "chart")]
        name = campaign.team_name(winner)
        return NextUp(_("Champions"), name, passages, steps, _posing(keeper, winner))
    if campaign.chapter:
        return _chapter(keeper, campaign.chapter)
    if story := campaign.story:
        steps = [Step("journal", _("Read the journal"), bound(show, "journal"), "book")]
        party = _posing(keeper, campaign.party)
        passages = [*_lead_in(keeper), *epilogue(campaign)]
        return NextUp(_("The end"), told(story, story.title), passages, steps, party)
    return _open_table(keeper, bound(show, "encounters"))


def _posing(keeper: Keeper, team: str) -> list[tuple[Side, Team]]:
    is_there = team in keeper.campaign.clubs
    return [("home", games.team_of(keeper.campaign, team))] if is_there else []


def _waiting(keeper: Keeper, game: Waiting) -> NextUp:
    app, summary, occasion = keeper.app, game.summary, game.begun.occasion
    body = _("It will not count in the campaign. Its save stays under “Load a game”.")

    def strike() -> None:
        if keeper.enter(Struck(game.entry)):
            unlink_game(game.begun.game_id)

    question = partial(Question, app, _("Set this game aside?"), body, _("Set it aside"), strike)
    if summary.result:
        kind, words = _("A finished game"), _("It counts once you accept its debrief.")
        step = Step("debrief", _("Debrief"), partial(debrief_save, keeper, game.save))
    else:
        kind, words = _("An unfinished game"), _("It is just as you left it.")
        step = Step("go-on", _("Continue"), bound(app.go, routes.OpenFile(game.save)))
    return NextUp(
        kind,
        told(keeper.campaign.story, occasion.title) or progress(summary),
        [plain(standing(summary)), words],
        [step, Step("set-aside", _("Set it aside"), lambda: app.push(question()), "close")],
        _posing(keeper, keeper.campaign.party),
        keeper.folder.holdings.encounters.get(occasion.chapter),
    )


def _game(keeper: Keeper, plan: Plan, kind: str, title: str, passages: Sequence[str]) -> NextUp:
    folder = keeper.folder
    teams: list[tuple[Side, Team]] = []
    if not (why_not := why_not_play(folder, plan)):
        picked = habits.as_last_time(folder.campaign, habits.habits_of(folder), plan)
        home, away = teams_of(folder, picked)
        teams = [("home", home), ("away", away)] if habits.is_fixture(plan) else [("away", away)]
    label = _("Play the match") if plan.encounter.game == "match" else _("Play the fight")
    steps = [
        Step("play", label, partial(play, keeper, plan), why_not=why_not),
        Step("set-up", _("Who plays"), partial(set_up, keeper, plan), "people", why_not),
    ]
    return NextUp(kind, title, passages, steps, teams, plan.encounter)


def _fixture(keeper: Keeper, fixture: Fixture) -> NextUp:
    campaign = keeper.campaign
    rounds = _("Round {round} of {rounds}").format(
        round=fixture.round, rounds=campaign.fixtures[-1].round
    )
    kind = _("The final") if fixture == campaign.final else rounds
    home, away = map(campaign.team_name, (fixture.home, fixture.away))
    title = _("{home} against {away}").format(home=home, away=away)
    if walkover := forfeit(campaign, fixture, fresh_seed()):
        step = Step("walkover", _("Enter the result"), bound(keeper.settle, walkover))
        return NextUp(kind, title, [_("A team with nobody to play forfeits the game.")], [step])
    return _game(keeper, games.fixture_plan(keeper.folder, fixture), kind, title, [])


def _lead_in(keeper: Keeper) -> list[str]:
    """The story's opening, or what is read after its latest game."""
    campaign, story = keeper.campaign, keeper.campaign.story
    assert story
    if not campaign.ways:
        return [told(story, story.text)]
    number, way = max(campaign.ways.items(), key=lambda each: each[0])
    return [told(story, way.text)] if number in campaign.games.values() else []


def _chapter(keeper: Keeper, chapter: Chapter) -> NextUp:
    campaign, story = keeper.campaign, keeper.campaign.story
    assert story
    number = len({story.chapters[0].id, *(way.to for way in campaign.ways.values())})
    kind, title = _("Chapter {number}").format(number=number), told(story, chapter.title)
    passages = [*_lead_in(keeper), told(story, chapter.text)]
    if plan := games.next_plan(keeper.folder):
        return _game(keeper, plan, kind, title, passages)
    steps = [
        Step(f"choice:{n}", told(story, way.text), bound(keeper.enter, Decided(chapter.id, n)))
        for n, way in enumerate(chapter.choices)
    ]
    return NextUp(kind, title, passages, steps, _posing(keeper, campaign.party), is_choice=True)


def _open_table(keeper: Keeper, show_encounters: Action) -> NextUp:
    """It suggests the first encounter that has not been played."""
    campaign, encounters = keeper.campaign, keeper.folder.holdings.encounters
    for key, encounter in encounters.items():
        if not games_of_encounter(campaign, key):
            plan = games.encounter_plan(keeper.folder, key)
            return _game(keeper, plan, _("Next encounter"), encounter.name, [])
    words = _("Nothing is scheduled. Prepare an encounter, and the party can play it at any time.")
    steps = [Step("prepare", _("Encounters"), show_encounters)]
    party = _posing(keeper, campaign.party)
    return NextUp(_("Open table"), campaign.team_name(campaign.party), [words], steps, party)
