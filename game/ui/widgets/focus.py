"""Who has the keyboard: how Tab and the mouse move it, and where the keys then go."""

from collections.abc import Callable

import pygame

from game.ui.gfx import shapes, theme, typesetting
from game.ui.gfx.canvas import Point
from game.ui.widgets.buttons import ButtonPage
from game.ui.widgets.cards import tip_card
from game.ui.widgets.form import RETURNS

_REPEAT = (500, 25)  # milliseconds before a held key repeats, and between repeats
_RING = shapes.Skin(theme.INK, theme.INK, "#FFFFFF", 2.5, 11, opacity=0)


def finish(page: ButtonPage) -> None:
    """Ends a layout with what lies over the rest: an open list, the ring and a number's fault."""
    form = page.form
    for popup in page.popups:
        popup()
    if not page.popups:
        form.open = None
    if form.typing and form.typing not in page.fields:
        form.focus(None)
    if form.ringed and (ringed := page.find(form.ringed)):
        page.plate(ringed.box.inflate(10, 10), _RING)
    else:
        form.ringed = None
    if form.fault and form.typing and (wrong := page.find(form.typing)):
        tip_card(page, None, form.fault).show(wrong.box, page.box)
    if form.composing:
        _show_composing(page)
    pygame.key.set_repeat(*(_REPEAT if form.typing else (0, 0)))
    form.tabbed = None
    form.sweep()


def _show_composing(page: ButtonPage) -> None:
    """Underlined, at the caret."""
    key, words = page.form.typing or "", page.form.composing
    if (editor := page.fields[key].editor) and (control := page.find(key)):
        inside, size = control.box.inflate(-12, -6), editor.font_size
        width = min(typesetting.fitted(words, size, "body", None, page.scale).width, inside.w - 4)
        x, y = (along / page.scale for along in editor.caret)
        box = pygame.FRect(x, y - size * 0.7, width + 4, size * 1.4).clamp(inside)
        page.fill(box, theme.PANEL)
        page.text(words, box.midleft, size, room=box.width)
        page.fill(box.move_to(y=box.bottom - 2, height=2), theme.GOLD)


def leave(page: ButtonPage) -> bool:
    """Commits and leaves the field. What is wrong holds the player back until they are told why."""
    if page.form.fault:
        page.form.focus(None)
    return _commit(page)


def _commit(page: ButtonPage) -> bool:
    """Leave the field, unless what it holds is wrong."""
    form = page.form
    field = page.fields.get(form.typing or "")
    if field and field.commit and (fault := field.commit()):
        form.fault, form.selects = fault, True
        return False
    form.focus(None)
    return True


def take_press(page: ButtonPage, at: Point, button: int) -> bool:
    """Moves the focus for a press of the mouse. Returns whether that is all the press does."""
    form, control = page.form, page.control_at(at)
    if button == pygame.BUTTON_RIGHT and (form.typing or form.open):
        form.open = None
        form.focus(None)
        return True
    if control and control.key == form.typing:
        return False
    if not leave(page):
        return True
    if control and button == pygame.BUTTON_LEFT:
        form.last = control.key
        if field := page.fields.get(control.key):
            form.focus(control.key)
            form.selects = not field.takes_return  # an area opens where it was clicked
            return form.selects
    return False


def take_wheel(page: ButtonPage) -> bool:
    """A typed number is committed before it can scroll out of sight, or else holds the wheel."""
    return page.form.draft is not None and not _commit(page)


def take_key(
    page: ButtonPage, event: pygame.Event, press: Callable[[str], object], keeps_tab: bool
) -> bool:
    """Returns whether the form took it. A scene that `keeps_tab` has it unless a field is open."""
    form, key = page.form, event.key if event.type == pygame.KEYDOWN else None
    field = page.fields.get(form.typing or "")
    control = page.find(form.open or form.typing or form.ringed or "")
    if event.type in (pygame.TEXTEDITING, pygame.TEXTINPUT):
        form.composing = event.text if field and event.type == pygame.TEXTEDITING else ""
    if key == pygame.K_TAB and (field or not keeps_tab):
        _tab(page, -1 if event.mod & pygame.KMOD_SHIFT else 1, keeps_tab)
    elif key == pygame.K_ESCAPE and (field or form.open):
        opened, form.open = form.open, None
        form.ring(opened) if opened and not keeps_tab else form.focus(None)
    elif key and control and control.keys and control.keys(key):
        pass
    elif field and key in RETURNS and not field.takes_return:
        if _commit(page) and field.enter:
            field.enter()
    elif field and field.editor:
        before = field.editor.text
        field.editor.edit(event, field.limit)
        if field.editor.text != before:
            form.fault = None
            field.change(field.editor.text)
    elif control and key in (*RETURNS, pygame.K_SPACE) and not keeps_tab:
        press(control.key)
    else:
        return form.open is not None
    return True


def _tab(page: ButtonPage, by: int, fields_only: bool) -> None:
    form = page.form
    here = form.open or form.last
    stops = list(
        dict.fromkeys(
            each.key
            for each in page.controls
            if each.tab_stop
            and (each.key in page.fields or (not fields_only and (each.click or each.keys)))
        )
    )
    if not _commit(page) or not stops:
        return
    form.open = None
    index = stops.index(here) + by if here in stops else min(by, 0)
    key = stops[index % len(stops)]
    form.focus(key) if key in page.fields else form.ring(key)
    form.tabbed = next(each.box for each in page.controls if each.key == key), by
