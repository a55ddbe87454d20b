"""The battlefield in its view, with what the pointer would do there."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.content.abilities import Line
from game.content.sheets import Club
from game.machine.chance import OwnDie
from game.machine.prompts import Answer
from game.machine.sides import Side
from game.rules.combat.choices import Option
from game.rules.combat.commands import Attack, Command
from game.rules.combat.ending import Judge, Judging
from game.rules.combat.foresight import foresee
from game.rules.combat.forming import Forming
from game.rules.combat.position import FATES, Fight, FighterId, Item, Target
from game.rules.combat.targets import struck
from game.text.combat import names
from game.text.translation import _, pgettext
from game.ui.gfx import art, medallions, remembered, shapes, theme
from game.ui.gfx.canvas import Canvas, Point, centred
from game.ui.play.combat import figures, plates, previews, sheet_card, stack_view, tags
from game.ui.play.combat.ability_card import ability_rows
from game.ui.play.combat.ranks import Rank
from game.ui.play.combat.selection import Selection
from game.ui.play.combat.stage import Stage
from game.ui.shell.staged import Stages
from game.ui.widgets.cards import Card
from game.ui.widgets.page import Control, Page, bound

_FOOTING = 210  # from the bottom of the view up to where the backdrops are made to be stood on


class Handlers(NamedTuple):
    click: Callable[[Target], None]
    drop: Callable[[Target, Rank], None]
    submit: Callable[[Answer], None]


class _OnStage(NamedTuple):
    target: Target


def target_key(target: Target) -> str:
    return f"fighter:{target}"


def _label(canvas: Canvas, box: FRect, club: Club, side: Side, line: Line) -> None:
    fill = theme.mix(club.colour, theme.BAR, 0.68 if line == "front" else 0.9)
    canvas.plate(box, shapes.Skin(fill, theme.mix(fill, theme.BAR, 0.4), club.colour, 1.5, 9))
    lead, colour = 32 * (box.width > 220), canvas.palette[side]
    brief = pgettext("line", "Front") if line == "front" else pgettext("line", "Back")
    label = names.line(line) if lead else brief
    at = (box.centerx + lead / 2, box.centery)
    placed = canvas.text(label, at, 20, colour, "title", "centre", box.width - lead - 12)
    if lead:
        canvas.image(medallions.crest(club, side, canvas.px(28)), (placed.x - 21, box.centery))


class Board:
    def __init__(self, fight: Fight, handlers: Handlers) -> None:
        self.stage = Stage(fight, FRect(0, 92, 1920, 738))
        self._handlers = handlers
        self._pointed_tags: tuple[list[tags.Tag], FRect] | None = None

    def target_of(self, control: Control | None) -> Target | None:
        about = control.about if control else None
        return next((t for t in self.stage.layout.spots if about == _OnStage(t)), None)

    def compose_ground(self, page: Page, view: FRect, arena: Path | None) -> None:
        """`arena` is where a brawl has broken out."""
        stage = self.stage
        stage.frame(view)
        # A crowd's far row stands higher up, and the ground must rise to meet it.
        far_row = stage.layout.ranks[0].floor.top + 66
        rise = page.px(min(page.box.bottom - view.bottom, max(0, view.bottom - _FOOTING - far_row)))
        name = art.arena_backdrop(arena) if arena else art.backdrop_name(stage.fight.field)
        page.put(art.backdrop(name, page.layer.size), (0, -rise))
        figures.draw_field(page, stage.fight, view, stage.layout)
        for rank in stage.layout.ranks:
            club = stage.fight.club(rank.side)
            remembered.draw(page, _label, rank.label, club, rank.side, rank.line)

    def compose_fighters(
        self, page: Page, selection: Selection | None, aiming: Option | None
    ) -> Stages:
        """`aiming` is the option whose targets light up: the hovered one, or else the armed."""
        stage, fight, spots = self.stage, self.stage.fight, self.stage.layout.spots
        preview = self._preview(page, selection, aiming) if selection else None
        rings = self._lit(selection, aiming) if selection else {}
        figures.draw_bases(page, stage, rings)
        yield
        after = None
        rolling = selection and isinstance(selection.prompt, OwnDie)
        if selection and not rolling and (preview or selection.fight.stack):
            after = foresee(selection.seen, preview)[0]
        for target, spot in spots.items():
            yield
            click = bound(self._handlers.click, target)

            def drop(at: Point, target: Target = target) -> None:
                self._handlers.drop(target, stage.layout.rank_at(at[0]))

            key, about = target_key(target), _OnStage(target)
            for box in (spot.body, spot.plate):
                hovered = page.add(Control(key, box, click, drop=drop, about=about))
            edge = "#FFFFFF" if hovered else rings.get(target)
            plates.draw_plate(page, fight, target, spot.plate, edge, after, target in stage.veiled)

    def _lit(self, selection: Selection, aiming: Option | None) -> dict[Target, str]:
        fight, prompt = selection.fight, selection.prompt
        if isinstance(prompt, Forming | Judging):
            return dict.fromkeys(prompt.pending(fight), theme.GOLD)
        lit: list[Target] = list(selection.targets(aiming))
        if aiming and not lit and selection.ability(aiming) and selection.choice(aiming).legal:
            lit = list(struck(fight, Item(selection.fighter, None, selection.ability(aiming))))
        side = fight.side(selection.fighter)
        rings = {target: theme.GOOD if fight.side(target) == side else theme.BAD for target in lit}
        return rings if fight.result else {selection.fighter: theme.GOLD} | rings

    def _preview(self, page: Page, selection: Selection, aiming: Option | None) -> Command | None:
        target = self.target_of(page.hovered)
        if target is not None and (command := selection.targets(selection.option).get(target)):
            return selection.tuned(command)
        if aiming == selection.option:
            return selection.untargeted
        legal = selection.choice(aiming).legal if aiming else []
        return legal[0] if len(legal) == 1 else None

    def compose_overlay(self, page: Page, selection: Selection | None) -> Stages:
        stage, fight = self.stage, self.stage.fight
        self._pointed_tags = None
        for who, spot in stage.layout.spots.items():
            yield
            drawn = tags.draw_tags(page, fight, who, spot) if isinstance(who, int) else []
            for index, (group, box) in enumerate(drawn):
                if len(group) > 1 or group[0].status or group[0].icon == "flag":
                    click = bound(self._handlers.click, who)
                    if page.add(Control(f"tag:{who}:{index}", box, click, tab_stop=False)):
                        self._pointed_tags = group, box
        yield
        stack_view.compose_stack(page, stage)
        if selection and isinstance(selection.prompt, Judging):
            for who in selection.prompt.pending(selection.fight):
                self._compose_fates(page, who)

    def _compose_fates(self, page: Page, who: FighterId) -> None:
        spot, view = self.stage.spot(who), self.stage.view
        width = min(160, spot.room - 6)
        if self.stage.layout.tiered:
            top = spot.plate.top - 48 * len(FATES) - 26
        else:
            top = min(each.body.top for each in self.stage.layout.spots.values()) - 196
            top = max(top, view.top + 16)
            head = centred((width, 32), (spot.feet.x, top + 6))
            page.plate(head, shapes.flat(theme.NIGHT, 6, 0.85))
            name = names.target(self.stage.fight, who)
            page.text(name, head.center, 19, face="title", align="centre", room=width - 8)
        for row, fate in enumerate(FATES, 1):
            box = centred((width, 44), (spot.feet.x, top + 48 * row))
            click = bound(self._handlers.submit, Judge(who, fate))
            key, label, icon = f"fate:{who}:{fate}", names.sentence(fate), tags.FATE_ICONS[fate]
            if width < 100:
                page.button(key, box, "", click, icon=icon, tip=label)
            else:
                page.button(key, box, label, click, icon=icon if width > 140 else None, size=19)

    def explain_tags(self, page: Page) -> None:
        if self._pointed_tags:
            group, box = self._pointed_tags
            card = Card(page, previews.WIDTH)
            sheet_card.tag_rows(card, page, self.stage.fight, group)
            card.show(box, self.stage.view)

    def explain_target(self, page: Page, selection: Selection) -> Stages:
        fight, target = selection.fight, self.target_of(page.hovered)
        if target is None or isinstance(selection.prompt, Judging):
            return
        if isinstance(target, int) and target >= len(fight.fighters):
            return  # summoned by a card whose dice are still to be thrown
        command = selection.targets(selection.option).get(target)
        aimed_at = any(target in struck(fight, item) for item in fight.stack[-1:])
        if aimed_at and not selection.option:
            return  # the pointer is still where it clicked, and a card would hide the arrow
        if command:
            card = Card(page, previews.WIDTH)
            ability = selection.ability(selection.option)
            if ability:
                ability_rows(card, page, ability, selection.known, selection.x)
            else:
                card.title(names.action("attack" if isinstance(command, Attack) else "revive"))
            previews.outcome_rows(card.rule(), page, selection.seen, selection.tuned(command))
        elif isinstance(target, int):
            card = sheet_card.sheet_card(page, fight, target, target in selection.veiled)
        else:
            card = Card(page).text(_("Protects the back line"))
        if not command and (why_not := selection.why_not(target)):
            card.rule().text(selection.explain(why_not, selection.option), theme.BAD)
        spots = self.stage.layout.spots
        figure = {t: tags.with_tags(self.stage.fight, t, spot) for t, spot in spots.items()}
        others = list(figure.values())
        others += [box for _item, box in stack_view.card_boxes(self.stage)]
        others += [spot.plate for spot in spots.values()]
        # Clear of every tag, so that reading about one fighter hides nothing about the next.
        top = min(box.top for box in figure.values())
        beside = figure[target].union(figure[target].move_to(top=top, height=1))
        yield
        yield from card.stages(card.placed(beside, self.stage.view, others))

    def explain_option(
        self, page: Page, selection: Selection, option: Option, box: FRect
    ) -> Stages:
        fight = selection.fight
        choice, ability = selection.choice(option), selection.ability(option)
        card = Card(page, previews.WIDTH)
        if ability:
            ability_rows(card, page, ability, selection.known)
        else:
            card.title(names.action(option.kind)).text(names.action_help(option.kind))
        if choice.why_not:
            card.rule().text(selection.explain(choice.why_not, option), theme.BAD)
        elif option.kind == "channel":
            card.text(previews.next_channel(fight), theme.GOLD)
        elif len(choice.legal) == 1:
            previews.outcome_rows(card.rule(), page, selection.seen, choice.legal[0])
        else:
            card.rule().text(
                _("Click it, then point at a lit target to see the result."), theme.QUIET
            )
        sky = self.stage.view.move_to(height=self.stage.view.height - 250)
        stacked = [each for _item, each in stack_view.card_boxes(self.stage)]
        yield
        yield from card.stages(card.placed(FRect(box.x, sky.bottom, box.width, 1), sky, stacked))

    def draw(self, canvas: Canvas, clock: float) -> None:
        figures.draw_figures(canvas, self.stage, clock)
        stack_view.draw_aims(canvas, self.stage, clock)
