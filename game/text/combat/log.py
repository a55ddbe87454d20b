"""A fight's events as entries of the log."""

from game.content.amounts import Throw
from game.content.definitions import Definitions
from game.machine.chance import Threw
from game.machine.prompts import Event, Refusal
from game.rules.combat import events as happened
from game.rules.combat.position import Fight, Item, Target
from game.text.combat import cards, names
from game.text.combat.refusals import refusal_text
from game.text.combat.triggers import trigger_text
from game.text.phrases import LogEntry, Phrase, Span, fill, signed
from game.text.teams import result_phrase
from game.text.titles import title
from game.text.translation import _, ngettext, pgettext


def known_in(fight: Fight) -> Definitions:
    return Definitions.carried_by(fighter.sheet for fighter in fight.fighters)


def log_entry(fight: Fight, event: Event) -> LogEntry | None:
    """`fight` supplies only the names, so any later position of the same fight will do."""
    match event:
        case happened.Damaged(cause="dm") | happened.Healed(by_dm=True):
            return None  # the edit's own entry says it
        case happened.RoundBegan(number):
            return LogEntry(fill(_("Round {round}"), round=number), weight="heading")
        case happened.FighterTurnBegan(who):
            return LogEntry(fill(_("{fighter}’s turn"), fighter=names.target(fight, who)))
        case happened.Stacked(item, response):
            detail = (
                cards.effects_text(item.ability, item.x, known_in(fight)) if item.ability else ""
            )
            return LogEntry(_stacked(fight, item, response), detail)
        case happened.Triggered(item) if item.ability:
            detail = trigger_text(item.ability, known_in(fight))
            return LogEntry(
                _owned(fight, item), detail, verdict=Span(pgettext("verdict", "Triggers"), "gold")
            )
        case Threw(who, sides, faces, bonus):
            dice = str(Throw(len(faces), sides, bonus)).replace("-", "−")
            words = fill(_("{fighter} throws {dice}"), fighter=names.target(fight, who), dice=dice)
            terms = " + ".join(map(str, faces)) + (f" {signed(bonus)}" if bonus else "")
            return LogEntry(words, terms, verdict=Span(str(event.total), "strong"))
        case happened.Fizzled(item, reason, who):
            why = refusal_text(fight, Refusal(reason, who))
            return LogEntry(_owned(fight, item), why, verdict=Span(_("Fizzles"), "bad"))
        case happened.Countered(item):
            return LogEntry(_owned(fight, item), verdict=Span(_("Countered"), "bad"))
        case happened.FightEnded(result, how):
            return LogEntry(result_phrase(fight.clubs, result), ending_text(how))
    told = consequence(fight, event)
    grave = isinstance(event, happened.WentDown | happened.Died | happened.Rose)
    return LogEntry(told, weight="major" if grave else "minor") if told else None


def ending_text(how: happened.Ending) -> str:
    return {
        "nobody-standing": _("A team has nobody standing."),
        "surrender": _("The losers surrendered."),
        "round-limit": _("The last round is over."),
        "dm": _("The DM has ended the fight."),
    }[how]


def _owned(fight: Fight, item: Item) -> Phrase:
    owner = names.target(fight, item.owner)
    return fill(_("{fighter}: {item}"), fighter=owner, item=names.item(item))


def _stacked(fight: Fight, item: Item, response: bool) -> Phrase:
    if item.ability is None:
        template = _("{fighter} attacks {target}")
    elif response:
        named = _("{fighter} responds with {item} on {target}")
        template = _("{fighter} responds with {item}") if item.target is None else named
    else:
        named = _("{fighter} uses {item} on {target}")
        template = _("{fighter} uses {item}") if item.target is None else named
    return fill(
        template,
        fighter=names.target(fight, item.owner),
        item=Span(names.item(item), "strong"),
        target="" if item.target is None else names.target(fight, item.target),
    )


def _damage(fight: Fight, hit: happened.Damaged) -> Phrase:
    if hit.absorbed and not hit.lost:
        template = _("{target}’s shield absorbs all {absorbed}")
    elif hit.absorbed:
        template = _("{target} loses {lost} after a shield of {absorbed} ({left} left)")
    elif hit.cause == "burn":
        template = _("{target} burns for {lost} ({left} left)")
    else:
        template = _("{target} loses {lost} ({left} left)")
    lost, target = Span(str(hit.lost), "bad"), names.target(fight, hit.target)
    left = _endurance(fight, hit.target, hit.left)
    return fill(template, target=target, lost=lost, absorbed=hit.absorbed, left=left)


def _endurance(fight: Fight, target: Target, value: int) -> int | str:
    # A preview can hit somebody who is yet to be summoned.
    hidden = any(each.hidden for who, each in enumerate(fight.fighters) if who == target)
    return "?" if hidden and value else value


def _death(fight: Fight, how: happened.Death) -> str:
    if fight.brawl and not fight.rules.lethal_brawls:
        return _("{fighter} is knocked out")
    return {
        "three-turns": _("{fighter} dies after three turns down"),
        "fourth-fall": _("{fighter} dies of a fourth fall"),
        "finishing-blow": _("{fighter} dies of a finishing blow"),
        "minion": _("{fighter} dies"),
    }[how]


def consequence(fight: Fight, event: Event) -> Phrase | None:
    """What an event does to somebody, for the log and for previews."""
    value: str | int = getattr(event, "amount", "")
    match event:
        case happened.Damaged():
            return _damage(fight, event)
        case happened.CoverRaised(side):
            return fill(_("{cover} rises by {value}"), cover=names.target(fight, side), value=value)
        case happened.RevivalBegan(reviver, patient) | happened.RevivalFailed(reviver, patient):
            began = isinstance(event, happened.RevivalBegan)
            failed = _("{fighter}’s revival of {patient} fails")
            return fill(
                _("{fighter} starts to revive {patient}") if began else failed,
                fighter=names.target(fight, reviver),
                patient=names.target(fight, patient),
            )
        case happened.ChangedLine(who, "front"):
            template = _("{fighter} goes to the front line")
        case happened.ChangedLine(who):
            template = _("{fighter} goes to the back line")
        case happened.CaughtUp(who, _energy, colour, amount) if colour:
            template = _("{fighter} plays second, so starts with 1 energy and {value}")
            value = names.mana_of(colour, amount)
        case happened.CaughtUp(who):
            template = _("{fighter} plays second, so starts with 1 energy")
        case happened.Channelled(who, colour, amount):
            template, value = _("{fighter} channels {value}"), names.mana_of(colour, amount)
        case happened.Healed(who, 0):
            template = _("{fighter} is already at full endurance")
        case happened.Healed(who):
            template = _("{fighter} regains {value}")
        case happened.Shielded(who):
            template = _("{fighter} gains a shield of {value}")
        case happened.Afflicted(who, lasting):
            template, value = _("{fighter}: {value}"), cards.lasting_text(lasting)
        case happened.Cleansed(who):
            template = _("{fighter} is cleansed")
        case happened.ApDrained(who):
            template = _("{fighter} is drained of {value} AP")
        case happened.ManaDrained(who, mana):
            template, value = _("{fighter} is drained of {value}"), names.mana(mana)
        case happened.ApGained(who):
            template = _("{fighter} gains {value} AP")
        case happened.ManaGained(who, colour, amount):
            template, value = _("{fighter} gains {value}"), names.mana_of(colour, amount)
        case happened.EnergyGained(who):
            template = _("{fighter} gains {value} energy")
        case happened.StatusGiven(who, borne):
            template = _("{fighter}: {value}")
            value = cards.duration_text(title(borne.status), borne.turns)
        case happened.StatusEnded(who, status):
            template, value = _("{fighter}: {value} ends"), title(status)
        case happened.Summoned(who, _newcomer, arrival):
            template, value = _("{fighter} summons {value}"), arrival.sheet.name
        case happened.WentDown(who) if fight.sheet(who).minion:
            return None  # their death says it
        case happened.WentDown(who, value):
            template = _("{fighter} goes down (fall {value} of 4)")
        case happened.Lingered(who, turns):
            value = turns
            template = ngettext(
                "{fighter} has {value} turn left", "{fighter} has {value} turns left", turns
            )
        case happened.Died(who, how):
            template = _death(fight, how)
        case happened.Rose(who, endurance):
            value = _endurance(fight, who, endurance)
            template = _("{fighter} rises with {value} endurance")
        case happened.FateSealed(who, fate):
            template, value = _("{fighter}: {value}"), names.fate(fate)
        case _:
            return None
    return fill(template, fighter=names.target(fight, who), value=value)
