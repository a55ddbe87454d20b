"""The lines of a debrief, and what a boon does to a sheet."""

from collections.abc import Iterator

from game.campaign.boons import Boon, Learn, Trait, differences
from game.campaign.charter import NUMBERS, Earnings, Number
from game.campaign.debrief import adjustment
from game.campaign.ledger import Edited, Part
from game.campaign.state import Campaign
from game.campaign.story import Reward, Way
from game.content.definitions import Definitions
from game.content.sheets import Character
from game.machine.sides import Result
from game.text.campaign.names import boon_name, number_name
from game.text.definitions import status_text
from game.text.titles import title
from game.text.translation import _, ngettext, pgettext


def reasons(rates: Earnings, result: Result, part: Part) -> str:
    """Why a line has its experience."""
    goals = ngettext("{count} goal", "{count} goals", part.goals).format(count=part.goals)
    felled = ngettext("{count} rival felled", "{count} rivals felled", part.felled)
    deeds = [goals] * bool(part.goals) + [felled.format(count=part.felled)] * bool(part.felled)
    for_deeds = part.goals * rates.goal + part.felled * rates.felling
    shares = (
        (pgettext("experience", "Played"), rates.playing),
        (_("Victory"), rates.win * (result == part.side)),
        (_("Draw"), rates.draw * (result == "draw")),
        (", ".join(deeds), min(for_deeds, rates.most_for_deeds)),
        (_("DM"), adjustment(rates, result, part)),
    )
    return " · ".join(f"{why} {points:+}".replace(" -", " −") for why, points in shares if points)


def number_change(number: Number, before: Character, after: Character) -> str:
    old, new = (str(getattr(each, number)).replace("-", "−") for each in (before, after))
    return _("{number} from {old} to {new}").format(number=number_name(number), old=old, new=new)


def edit_text(edit: Edited) -> str:
    return " · ".join(dict.fromkeys(_changes(edit.before, edit.after)))


def _changes(before: Character, after: Character) -> Iterator[str]:
    for key in differences(before, after):
        old, new = getattr(before, key), getattr(after, key)
        if number := next((each for each in NUMBERS if each == key), None):
            yield number_change(number, before, after)
        elif key == "name":
            yield _("{old} becomes {new}").format(old=old, new=new)
        elif key in ("knows", "innate", "traits") and set(old) != set(new):
            kept = {each.id for each in old} & {each.id for each in new}
            yield from (f"−{title(each)}" for each in old if each.id not in kept)
            for each in (each for each in new if each not in old):
                words = _("{name} changes") if each.id in kept else "+{name}"
                yield words.format(name=title(each))
        else:
            yield _("Other details")


def reward_items(reward: Reward) -> list[tuple[str, str]]:
    """Each with its icon."""
    items = [("plus", boon_name(boon)) for boon in reward.boons]
    items += (("people", _("{name} joins").format(name=title(each))) for each in reward.recruits)
    flags = (
        (reward.frees, "chains", _("The captives are freed")),
        (reward.captures, "chains", _("One of the party is captured")),
        (reward.rest, "heart", _("The party rests")),
    )
    return items + [(icon, words) for happens, icon, words in flags if happens]


def outcome_items(campaign: Campaign, number: int) -> list[tuple[str, str]]:
    """What the story gave and took at this entry, and from whom. Each with its icon."""
    reward = campaign.ways.get(number, Way()).reward
    rests = reward.rest and campaign.charter.wounds == "carry"
    twists = {
        "freed": ("chains", _("{name} is back with the team")),
        "captured": ("chains", _("{name} is taken captive")),
        "joined": ("people", _("{name} joins")),
    }
    return reward_items(Reward(reward.boons, rest=rests)) + [
        (twists[kind][0], twists[kind][1].format(name=campaign.names[who]))
        for kind, who in campaign.twists.get(number, ())
    ]


def boon_help(boon: Boon) -> str:
    """What the statuses on its card mean, or else its name."""
    carriers = [boon.carrier] if isinstance(boon, Learn | Trait) else []
    known = Definitions.carried_by(carriers)
    meanings = (f"{title(each)} — {status_text(each, known)}" for each in known.statuses.values())
    return " ".join(meanings) or boon_name(boon)


def number_help(number: Number) -> str:
    return {
        "endurance": _("Stay standing for longer in a fight."),
        "strength": _("Adds to every STR roll."),
        "dexterity": _("Adds to every DEX roll."),
        "resilience": _("The mana that each channelling adds."),
        "damage": _("Every weapon attack hits harder."),
    }[number]
