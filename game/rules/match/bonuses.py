"""M17 and M18: what sheets, spheres and features add to a roll, each by name."""

from game.content.sheets import Stat
from game.machine.chance import Modifier, Rolled
from game.machine.sides import Side, other
from game.machine.state import Step, Table
from game.rules.match.actions import PlayerId
from game.rules.match.geometry import Square, line
from game.rules.match.position import Match, Player

Modifiers = tuple[Modifier, ...]

BONUS = 5


class RollingStep(Step, frozen=True):
    """A step in which players may roll, which spends the bonus that the DM gave them."""

    def resolve(self, match: Match, table: Table) -> Match:
        raise NotImplementedError

    def run(self, match: Match, table: Table) -> Match:
        match = self.resolve(match, table)
        for event in table.events:
            if isinstance(event, Rolled):
                who = event.roll.roller
                if Modifier("dm", match.players[who].bonus) in event.roll.modifiers:
                    match = match.with_player(who, bonus=0)
        return match


def stat(player: Player, which: Stat) -> Modifiers:
    sheet = player.sheet
    named = [Modifier(which, sheet.strength if which == "str" else sheet.dexterity)]
    if which == "dex" and player.holds == "air":
        named.append(Modifier("air", BONUS))
    if player.bonus:
        named.append(Modifier("dm", player.bonus))
    return tuple(named)


def defence(player: Player) -> Modifiers:
    """The better of STR and DEX. A holder can only be robbed or swept, so the sphere counts."""
    strength, dexterity = stat(player, "str"), stat(player, "dex")
    if player.holds == "earth":
        strength += (Modifier("earth", BONUS),)
    if player.holds == "water":
        dexterity += (Modifier("water", BONUS),)
    return max(strength, dexterity, key=lambda named: sum(each.amount for each in named))


def throw(match: Match, who: PlayerId, target: Square) -> Modifiers:
    """What the field adds to any pass or shot."""
    thrower, feature_at = match.players[who], match.terrain.feature_at
    named = []
    if feature_at.get(thrower.at) == "focus":
        named.append(Modifier("focus", BONUS))
    if any(feature_at.get(square) == "gale" for square in line(thrower.at, target)):
        named.append(Modifier("gale", -BONUS))
    if has_earth_aura(match, other(thrower.side)):
        named.append(Modifier("earth-aura", -BONUS))
    return tuple(named)


def has_earth_aura(match: Match, side: Side) -> bool:
    half = match.arena.half(side).squares
    if any(p.side == side and p.holds == "earth" and p.at in half for p in match.players):
        return True
    return match.rules.earth_aura == "lying" and any(
        sphere.element == "earth" and not sphere.reserved and sphere.at in half
        for sphere in match.spheres
    )
