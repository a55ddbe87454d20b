"""The DM's edits in words."""

from game.content.amounts import throw_of
from game.content.validity import MAX_AMOUNT, RANGES
from game.machine.state import Edit
from game.rules.combat import edits as fight_edits
from game.rules.combat.edits import Gauge
from game.rules.combat.group_edits import Damage, GroupEdit
from game.rules.combat.position import Fight
from game.rules.dm_dice import ThrowDice, Throwing
from game.rules.match import edits as match_edits
from game.rules.match import field_edits, team_edits
from game.rules.match.geometry import square_name
from game.rules.match.position import Match
from game.rules.rulings import Rewound, SetDm
from game.text.combat import names as combat_names
from game.text.combat.cards import duration_text
from game.text.match import names
from game.text.phrases import Phrase, Span, fill, signed
from game.text.teams import member, team
from game.text.titles import title
from game.text.translation import _


def edit_text(position: Match | Fight, edit: Edit) -> Phrase:
    if isinstance(edit, SetDm):
        return fill(_("joins the table") if edit.present else _("leaves the table"))
    if isinstance(edit, Rewound):
        return fill(_("undoes a roll"))
    if isinstance(edit, ThrowDice):
        return fill(_("throws {dice}"), dice=throw_text(edit))
    return _in_match(position, edit) if isinstance(position, Match) else _in_fight(position, edit)


def throw_text(edit: Throwing) -> str:
    return str(edit.amount).replace("-", "−")


def throw_terms(edit: Throwing) -> str:
    """Such as “3 + 5 −1”. Nothing for a plain number."""
    throw = throw_of(edit.amount)
    bonus = f" {signed(throw.bonus)}" if throw and throw.bonus else ""
    return " + ".join(map(str, edit.faces)) + bonus


def dice_help() -> str:
    words = _("Type dice such as 3d8+2: up to {dice} dice, of {fewest} to {most} sides.")
    fewest, most = RANGES["sides"]
    return words.format(dice=RANGES["dice"][1], fewest=fewest, most=most)


def amount_help() -> str:
    words = _("Type a number from 1 to {most}, or up to {dice} dice such as 2d6+1.")
    return words.format(most=MAX_AMOUNT, dice=RANGES["dice"][1])


def gauge_name(gauge: Gauge) -> str:
    match gauge:
        case "endurance" | "shield" | "ap" | "energy":
            return {
                "endurance": _("Endurance"),
                "shield": _("Shield"),
                "ap": _("AP"),
                "energy": _("Energy"),
            }[gauge]
    return _("Mana, {colour}").format(colour=combat_names.colour(gauge))


def _marking(who: Span | str, text: str, on: bool) -> Phrase:
    template = _("marks {name}: {text}") if on else _("takes a marker off {name}: {text}")
    return fill(template, name=who, text=Span(text, "strong"))


def _in_match(match: Match, edit: Edit) -> Phrase:
    who = member(match, edit.player) if isinstance(edit, match_edits.PlayerEdit) else ""
    match edit:
        case match_edits.MovePlayer(to=to):
            return fill(_("moves {name} to {square}"), name=who, square=square_name(to))
        case match_edits.SetProne(prone=prone):
            return fill(_("knocks {name} down") if prone else _("stands {name} up"), name=who)
        case match_edits.SetBonus(amount=amount):
            return fill(
                _("gives {name} {bonus} on their next roll"), name=who, bonus=signed(amount)
            )
        case match_edits.MarkPlayer(text=text, on=on):
            return _marking(who, text, on)
        case match_edits.SetPlayerSheet():
            return fill(_("changes {name}’s sheet"), name=who)
        case match_edits.DropSphere():
            return fill(_("makes {name} drop their sphere"), name=who)
        case match_edits.AddSphere(element, at):
            return fill(
                _("adds {sphere} at {square}"),
                sphere=names.sphere(match.element(element)),
                square=square_name(at),
            )
        case match_edits.MoveSphere(start, to):
            template = _("moves the sphere from {start} to {square}")
            return fill(template, start=square_name(start), square=square_name(to))
        case match_edits.RemoveSphere(at):
            return fill(_("removes the sphere at {square}"), square=square_name(at))
        case match_edits.SetFeatures(features):
            listed = names.features(match, features)
            return fill(
                _("sets the features: {list}") if features else _("clears the features"),
                list=listed,
            )
        case match_edits.SetScore(side, points):
            return fill(
                _("sets {team}’s score to {value}"), team=team(match.clubs, side), value=points
            )
        case match_edits.SetTurn(turn):
            return fill(_("sets the turn to {value}"), value=turn)
        case team_edits.SendOff():
            return fill(_("sends {name} off"), name=who)
        case team_edits.Substitute(sheet=sheet):
            return fill(_("replaces {name} with {substitute}"), name=who, substitute=sheet.name)
        case team_edits.BringOn(sheet, side, at):
            template, club = _("brings on {name} for {team} at {square}"), team(match.clubs, side)
            return fill(template, name=sheet.name, team=club, square=square_name(at))
        case field_edits.DefineFeature(kind):
            return fill(_("adds the feature {name} to the game"), name=title(kind))
        case field_edits.DefineElement(defined):
            return fill(_("adds {sphere} to the game"), sphere=names.sphere(defined))
        case field_edits.Pin(at, pinned):
            pins, unpins = _("pins the feature at {square}"), _("unpins the feature at {square}")
            return fill(pins if pinned else unpins, square=square_name(at))
    return fill(_("starts a brawl"))


def _in_fight(fight: Fight, edit: Edit) -> Phrase:
    named = isinstance(edit, fight_edits.FighterEdit | fight_edits.SetFate)
    who = member(fight, getattr(edit, "fighter", 0)) if named else ""
    match edit:
        case GroupEdit():
            harms = isinstance(edit, Damage)
            return fill(
                _("deals {amount} to {names}") if harms else _("heals {names} for {amount}"),
                amount=throw_text(edit),
                names=", ".join(fight.sheet(each).name for each in edit.group),
            )
        case fight_edits.SetGauge(fighter, "endurance") if fight.fighters[fighter].hidden:
            return fill(_("changes {name}’s endurance"), name=who)
        case fight_edits.SetGauge(gauge=gauge, value=value):
            return fill(
                _("{name}, {gauge}: {value}"), name=who, gauge=gauge_name(gauge), value=value
            )
        case fight_edits.SetLine():
            return fill(_("changes {name}’s line"), name=who)
        case fight_edits.Providence():
            return fill(_("providence for {name}"), name=who)
        case fight_edits.ForbidRevival(forbidden=forbidden):
            template = _("forbids {name}’s revival") if forbidden else _("allows {name}’s revival")
            return fill(template, name=who)
        case fight_edits.SetFighterSheet():
            return fill(_("changes {name}’s sheet"), name=who)
        case fight_edits.RemoveFighter():
            return fill(_("removes {name}"), name=who)
        case fight_edits.BringIn(sheet, side):
            return fill(
                _("brings in {name} for {team}"), name=sheet.name, team=team(fight.clubs, side)
            )
        case fight_edits.GiveStatus():
            status = duration_text(title(edit.status), edit.turns)
            return fill(_("gives {name} {status}"), name=who, status=status)
        case fight_edits.ClearStatus():
            return fill(_("ends a status of {name}’s"), name=who)
        case fight_edits.MarkFighter(text=text, on=on):
            return _marking(who, text, on)
        case fight_edits.Hide(hidden=hidden):
            hides = _("hides {name}’s endurance and cards")
            return fill(hides if hidden else _("shows {name}’s endurance and cards"), name=who)
        case fight_edits.SetCover(side, value):
            return fill(
                _("sets {team}’s cover to {value}"), team=team(fight.clubs, side), value=value
            )
        case fight_edits.SetFate():
            return fill(_("decides {name}’s fate"), name=who)
    return fill(_("ends the fight"))
