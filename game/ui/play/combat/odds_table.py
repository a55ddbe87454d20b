"""A preview in which dice have a say: ranges, means, and the chances of saves and falls."""

from fractions import Fraction

from pygame import FRect

from game.content.amounts import Throw
from game.machine.chance import Threw
from game.machine.luck import sums
from game.rules.combat.foresight import Forecast, Outlook
from game.rules.combat.position import Fight
from game.text.combat import names
from game.text.match.rolls import percent
from game.text.phrases import Phrase, decimal, fill, signed
from game.text.translation import _, pgettext
from game.ui.gfx import theme
from game.ui.gfx.canvas import Canvas, Words
from game.ui.widgets.cards import Card

_COLUMNS = (0.27, 0.27, 0.16, 0.15, 0.15)
_MOST_ROWS = 9


def _tenths(value: Fraction) -> str:
    size = abs(value)
    return "−" * (value < 0) + (str(size) if size.denominator == 1 else decimal(float(size)))


def _chance(share: Fraction | None) -> str:
    return "" if share is None else percent(share)


def _roughly(share: Fraction) -> str:
    """An estimate claims no more than it knows."""
    return "~" + percent(Fraction(min(19, max(1, round(share * 20))), 20))


def _span(outlook: Outlook) -> str:
    ends = outlook.lowest, outlook.highest
    near, far = (signed(n) if n else "0" for n in (ends[::-1] if outlook.highest <= 0 else ends))
    return near if near == far else _("{low} to {high}").format(low=near, high=far)


def throw_line(threw: Threw) -> str:
    dice = Throw(len(threw.faces), threw.sides, threw.bonus)
    mean = Fraction(dice.dice * (dice.sides + 1), 2) + dice.bonus
    if dice.dice + dice.bonus < 0:  # a total below 0 is 0
        ways = sums(dice.dice, dice.sides)
        weighed = sum(max(0, total + dice.bonus) * count for total, count in ways.items())
        mean = Fraction(weighed, sum(ways.values()))
    return _("{dice}: {low} to {high}, {mean} on average").format(
        dice=str(dice).replace("-", "−"), low=dice.lowest, high=dice.highest, mean=_tenths(mean)
    )


def odds_line(fight: Fight, odds: Forecast) -> Phrase:
    """For whoever stands to lose most."""
    if not odds.outlooks:
        return ()
    target, outlook = min(odds.outlooks.items(), key=lambda each: each[1].mean)
    words = _span(outlook)
    if outlook.saves is not None and not (outlook.lowest or outlook.highest):
        words = f"{pgettext('odds', 'Saves')} {_chance(outlook.saves)}"
    return fill(_("{fighter}: {value}"), fighter=names.target(fight, target), value=words)


def odds_rows(card: Card, canvas: Canvas, fight: Fight, odds: Forecast) -> None:
    def row(cells: list[Words], size: int, colour: str) -> None:
        def paint(box: FRect) -> None:
            x = box.x + box.width * _COLUMNS[0]
            canvas.text(cells[0], box.midleft, size, room=x - box.x)
            for cell, share in zip(cells[1:], _COLUMNS[1:], strict=True):
                x += box.width * share
                canvas.text(
                    cell, (x, box.centery), size, colour, "body", "right", box.width * share - 5
                )

        card.custom(size + 7, paint)

    if not (outlooks := list(odds.outlooks.items())):
        return
    saves = pgettext("odds", "Saves") * any(each.saves is not None for _t, each in outlooks)
    falls = pgettext("odds", "Falls") * any(each.falls for _t, each in outlooks)
    row(["", _("Endurance"), pgettext("odds", "Mean"), saves, falls], 16, theme.QUIET)
    for target, each in outlooks[:_MOST_ROWS]:
        rough = not odds.exact and 0 < each.falls < 1
        chances = (
            _chance(each.saves),
            _roughly(each.falls) if rough else _chance(each.falls or None),
        )
        row(
            [names.target(fight, target), _span(each), _tenths(each.mean), *chances], 19, theme.TEXT
        )
    if len(outlooks) > _MOST_ROWS:
        card.text(_("and {count} more").format(count=len(outlooks) - _MOST_ROWS), theme.QUIET)
    if not odds.exact:
        card.text(_("These odds are estimates."), theme.QUIET, 17)
