"""Random play with a meddling DM, in either game."""

from collections import defaultdict
from functools import cache

from msgspec.structs import replace

from game.content.abilities import LINES
from game.files.arenas import bundled_arenas
from game.files.battlefields import load_battlefield
from game.files.teams import bundled_teams, load_team
from game.machine.chance import Chance
from game.machine.dice import Dice
from game.machine.sides import SIDES
from game.machine.state import legal_answers, refusal
from game.paths import ASSETS
from game.rules.brawl import BeginBrawl
from game.rules.combat import edits as fight_edits
from game.rules.combat.acting import Acting
from game.rules.combat.commands import Attack, Cast, Channel, Improvise, Surrender, UseInnate
from game.rules.combat.group_edits import Damage, Heal
from game.rules.combat.house_rules import CombatRules
from game.rules.combat.position import FATES
from game.rules.combat.turns import from_lines, muster
from game.rules.match import edits as match_edits
from game.rules.match import field_edits, team_edits
from game.rules.match.actions import Dash, Other, Wait
from game.rules.match.brawling import Brawling
from game.rules.match.declaration import ActionPrompt, Declare
from game.rules.match.features import painted
from game.rules.match.geometry import around, distance
from game.rules.match.house_rules import MatchRules
from game.rules.match.movement import Move
from game.rules.match.position import Match
from game.rules.match.proposal import Proposing, Repaint
from game.rules.match.turns import new_match
from game.rules.rulings import Adjudicating, Ruling, SetDm
from game.session.session import Session
from tests.match.play import bundled_arena

EDIT_RATE = 0.15
EDIT_RATE_IN_A_ROLL = 0.3
LONGEST_BRAWL = 2  # rounds, after which the DM soon ends it


def random_answer(rng, session):
    """A legal answer to the present prompt, whatever it is, for `session.answer`."""
    state = session.state
    prompt, position = state.prompt, state.position
    if isinstance(prompt, Brawling):
        return BeginBrawl(session.brawl_rules)
    if not position.dm and rng.random() < 0.2:
        return SetDm(True)
    rate = EDIT_RATE_IN_A_ROLL if isinstance(prompt, Chance) else EDIT_RATE
    if rng.random() < rate and (edit := random_edit(rng, state)):
        return edit
    if isinstance(prompt, Chance):
        return session.face_for(prompt)
    if (unlisted := _unlisted(rng, state)) and not refusal(state, unlisted):
        return unlisted
    choose = eager_answer if isinstance(position, Match) else fighting_answer
    return choose(rng, state, legal_answers(state))


def random_edit(rng, state):
    """A legal edit, or none. Those that end a game or start a brawl are rare."""
    if rng.random() < 0.03:
        return SetDm(not state.position.dm)
    propose = _match_edits if isinstance(state.position, Match) else _fight_edits
    legal = [edit for edit in propose(rng, state.position) if not refusal(state, edit)]
    return rng.choice(legal) if legal else None


def random_match(rng):
    """A short match with a DM, at its kick-off."""
    rules = MatchRules(
        turn_limit=rng.randint(3, 7),
        feature_interval=rng.randint(1, 3),
        after_goal=rng.choice(("play_on", "kickoff")),
        sweep_floors=rng.random() < 0.5,
        fumble_costs_turn=rng.random() < 0.5,
        brawls=rng.randint(0, 2),
    )
    name = rng.choice(list(bundled_arenas()))
    opening = new_match(bundled_arena(name), _team(rng), _team(rng), rules, dm=True)
    session = Session(*opening, Dice(rng.randrange(2**32)))
    session.arena_file = bundled_arenas()[name]
    session.brawl_rules = CombatRules(lethal_brawls=rng.random() < 0.5)
    return session


def random_fight(rng):
    """A short fight with a DM, before lines are chosen."""
    rules = CombatRules(
        round_limit=rng.randint(2, 5),
        downed_stay=rng.random() < 0.3,
        revive_on=rng.choice(("patient", "reviver")),
    )
    field = load_battlefield(rng.choice(sorted((ASSETS / "battlefields").glob("*.toml"))))
    fight = muster(field, _team(rng), _team(rng), rules, rng.choice(SIDES), dm=True)
    return Session(*from_lines(fight), Dice(rng.randrange(2**32)))


def eager_answer(dice, state, answers):
    """Random, but drawn to spheres and hoops: aimless players would hardly ever meet."""
    match = state.position

    def way_to_go(move):
        player = match.players[move.player]
        rivals = match.arena.away if player.side == "home" else match.arena.home
        spheres = [s.at for s in match.spheres] + [p.at for p in match.players if p.holds]
        targets = [rivals.hoop] if player.holds or not spheres else spheres
        return min(distance(move.to, target) for target in targets)

    kinds = defaultdict(list)
    for answer in answers:
        kinds[type(answer.action if isinstance(answer, Declare) else answer)].append(answer)
    if dice.random() < 0.8:
        if Move in kinds:
            return min(dice.sample(kinds[Move], len(kinds[Move])), key=way_to_go)
        if bold := [
            k for k, of in kinds.items() if isinstance(of[0], Declare) and k not in (Wait, Dash)
        ]:
            return dice.choice(kinds[dice.choice(bold)])
    return dice.choice(dice.choice(list(kinds.values())))


def fighting_answer(dice, state, answers):
    """Random, but keen to strike and cast, so that fights end. It never surrenders."""
    kinds = defaultdict(list)
    for answer in answers:
        if not isinstance(answer, Surrender):
            kinds[type(answer)].append(answer)
    keen = [kind for kind in kinds if kind in (Attack, Cast, UseInnate, Channel)]
    return dice.choice(kinds[dice.choice(keen if keen and dice.random() < 0.7 else list(kinds))])


@cache
def _teams():
    return [load_team(path) for path in bundled_teams().values()]


def _team(rng):
    team = rng.choice(_teams())
    return replace(team, characters=team.characters[: rng.choice((1, 2, 3, 3, 4, 6))])


def _sheet(rng):
    return rng.choice(rng.choice(_teams()).characters)


def _unlisted(rng, state):
    """The answers that have too many forms for a prompt to list."""
    prompt, position = state.prompt, state.position
    if isinstance(prompt, ActionPrompt) and rng.random() < 0.1:
        return Declare(rng.choice(prompt.pending(position)), Other("a {trick}"))
    if isinstance(prompt, Acting) and rng.random() < 0.1:
        return Improvise(position.turn.active, "a {trick}")
    if isinstance(prompt, Proposing) and rng.random() < 0.3:
        return Repaint(_paint(rng, position, prompt.features))
    if isinstance(prompt, Adjudicating) and rng.random() < 0.7:
        return Ruling(
            rng.choice(("none", "roll", "contest")),
            rng.choice(("str", "dex")),
            rng.randint(1, 25),
            rng.choice(("none", "advantage", "disadvantage")),
            rng.choice(prompt.opponents(position)),
            rng.choice(("str", "dex")),
            rng.randint(0, 4),
        )
    return None


def _square(rng, match):
    """Mostly where the play is."""
    if rng.random() < 0.2:
        return rng.choice(sorted(match.arena.field))
    busy = [p.at for p in match.players if not p.out] + [s.at for s in match.spheres]
    centre = rng.choice([*busy, match.arena.home.hoop, match.arena.away.hoop])
    return centre if rng.random() < 0.4 else rng.choice(list(around(centre)))


def _paint(rng, match, features):
    kind = rng.choice((*match.terrain.kinds, None))
    return painted(match, features, _square(rng, match), kind, rng.random() < 0.5)


def _match_edits(rng, match):
    everyone = range(len(match.players))
    who, side = rng.choice(everyone), rng.choice(SIDES)
    player, square = match.players[who], _square(rng, match)
    yield match_edits.MovePlayer(who, square)
    yield match_edits.SetProne(who, rng.random() < 0.5)
    yield match_edits.SetBonus(who, rng.randint(-9, 9))
    yield match_edits.SetPlayerSheet(who, replace(_sheet(rng), name=player.sheet.name))
    yield match_edits.DropSphere(who)
    yield match_edits.MarkPlayer(who, "Booked", rng.random() < 0.8)
    yield match_edits.AddSphere(
        rng.choice(list(match.terrain.elements)), rng.choice((player.at, square))
    )
    yield match_edits.MoveSphere(_square(rng, match), square)
    yield match_edits.RemoveSphere(rng.choice((player.at, square)))
    yield match_edits.SetFeatures(_paint(rng, match, match.terrain.features))
    yield field_edits.Pin(rng.choice([square, *match.terrain.feature_at]), rng.random() < 0.8)
    if rng.random() < 0.4:
        yield team_edits.SendOff(who)
        yield team_edits.Substitute(who, _sheet(rng))
        yield team_edits.BringOn(
            rng.choice([*team_edits.bench(match, side), _sheet(rng)]), side, square
        )
    if rng.random() < 0.3:
        yield match_edits.SetScore(side, rng.randint(0, match.rules.points_to_win))
        yield match_edits.SetTurn(match.turn + rng.randint(-1, 2))
    if rng.random() < 0.5:
        yield match_edits.StartBrawl(tuple(w for w in everyone if rng.random() < 0.7), side)


def _fight_edits(rng, fight):
    who, side = rng.randrange(len(fight.fighters)), rng.choice(SIDES)
    yield fight_edits.SetFate(who, rng.choice(FATES))
    overdue = fight.brawl and fight.round > LONGEST_BRAWL
    if overdue or rng.random() < 0.05:
        yield fight_edits.EndFight(rng.choice((*SIDES, "draw")))
    if overdue:
        return
    yield fight_edits.SetGauge(who, rng.choice(fight_edits.GAUGES), rng.randint(0, 9))
    yield fight_edits.SetGauge(who, "endurance", rng.choice((0, 0, 1, 5)))
    yield fight_edits.SetLine(who, rng.choice(LINES))
    yield fight_edits.Providence(who)
    yield fight_edits.ForbidRevival(who, rng.random() < 0.5)
    yield fight_edits.SetFighterSheet(who, replace(_sheet(rng), name=fight.sheet(who).name))
    yield fight_edits.SetCover(side, rng.choice((0, 3)))
    group = who, rng.randrange(len(fight.fighters))
    yield rng.choice((Damage, Heal))(group, amount=rng.randint(1, 30))
    if rng.random() < 0.5:
        yield fight_edits.RemoveFighter(who)
        yield fight_edits.BringIn(_sheet(rng), side)
