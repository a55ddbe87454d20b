"""What every screen shares: a page laid out when something changes, and the mouse on it."""

import pygame

from game.ui.gfx import theme
from game.ui.gfx.canvas import LAYOUT, Canvas, Point, recorder
from game.ui.gfx.repaint import Stroke
from game.ui.shell.app import App
from game.ui.shell.input_keys import GOLDEN_KEYS
from game.ui.widgets import focus
from game.ui.widgets.cards import tip_card
from game.ui.widgets.form import Form
from game.ui.widgets.page import Action, Control, Page

_DRAG_THRESHOLD = 10
_SWIPE_STEP = 0.04  # the most notches of zoom from one event of a trackpad, which sends dozens


class Scene:
    sways = False  # something in it moves even while nothing happens
    keeps_tab = False  # Tab is its own key, and moves the focus only from field to field

    def __init__(self, app: App) -> None:
        self.app = app
        self.palette = theme.STYLES
        self._page: Page | None = None
        self._hovered: Control | None = None
        self._pressed: tuple[Control | None, Point, int] | None = None
        self._dragging = False
        self._worked: str | None = None  # the element that the mouse is working
        self._wheeled = 0.0  # the part of a notch that is left over
        self._form_state = Form()

    # What a scene fills in.

    def compose(self, page: Page) -> None:
        raise NotImplementedError

    @property
    def room(self) -> Point:
        """The least that it can be laid out in, which limits how large it is drawn."""
        return LAYOUT

    @property
    def is_lively(self) -> bool:
        """Whether it needs every frame."""
        return False

    def restock_all(self) -> None:
        """A pack has come into the player's folder."""

    def resume(self) -> None:
        """The scenes over this one have closed."""

    def close(self) -> None:
        """It has left the stack."""

    def may_close(self, anyway: Action) -> bool:
        """A scene that says no should tell the player why, and offer to go on `anyway`."""
        return True

    def update(self, seconds: float) -> None:
        """Time has passed."""

    def draw_moving(self, canvas: Canvas) -> None:
        """Whatever changes from frame to frame, over the page and under what it lifts."""

    def draw_topmost(self, canvas: Canvas) -> None:
        """The same, over everything."""

    def point(self, at: Point | None) -> None:
        """The pointer is here, or on a control."""

    def click(self, at: Point) -> None:
        """A click that no control took."""

    def drag(self, start: Point, at: Point, by: Point, button: int) -> None:
        """A drag that no control took."""

    def drop(self, start: Point, at: Point) -> None:
        """The end of such a drag with the left button."""

    def drag_broken(self) -> None:
        """Such a drag was interrupted, and has no drop."""

    def wheel(self, at: Point, notches: float) -> None:
        """A turn of the wheel that no control took."""

    def cancel(self, escape: bool) -> None:
        """Esc, or a button that does the same."""
        self.app.back()

    def right_click(self) -> None:
        """It never leaves a screen, which may hold work."""

    def key(self, key: int, modifiers: int) -> None:
        """Any other key."""
        if key in GOLDEN_KEYS and self.golden:
            self.press(self.golden.key)

    @property
    def golden(self) -> Control | None:
        """The button that Return presses."""
        return next((control for control in self.page.controls if control.golden), None)

    def phase(self) -> object:
        """Changes whenever a second click would mean something else than the first."""

    def turn(self) -> object:
        """Changes when a new turn is on show."""

    def warns_of(self, control: Control) -> bool:
        """It took another's place as the turn changed. Returns whether it needs a second press."""
        return False

    def swallows_click(self, at: Point, control: Control | None) -> bool:
        return False

    # The machinery.

    @property
    def dragged(self) -> Control | None:
        """The control that is being carried to somewhere."""
        control = self._pressed[0] if self._pressed and self._dragging else None
        return control if control and control.drop else None

    @property
    def focused(self) -> str | None:
        """The key of the field that has the keyboard."""
        return self._form_state.typing

    def focus(self, key: str | None) -> None:
        """Give a field the keyboard, with its text selected, or take it back."""
        self._form_state.focus(key)
        self.refresh()

    @property
    def composing(self) -> bool:
        """Whether an input method has the keys."""
        return bool(self._form_state.composing)

    def commit_typing(self) -> bool:
        """Before leaving. A wrong number says why and holds the player back, once."""
        if self._form_state.draft is None:
            return True
        left = focus.leave(self.page)
        self.refresh()
        return left

    def let_go(self) -> bool:
        """End a press with no click or drop. Returns whether something was being dragged."""
        dragging, worked = bool(self._pressed and self._dragging), self._worked
        self._pressed = self._worked = None
        if worked and (held := self.page.find(worked)) and held.mouse:
            at = [round(along * self.app.scale) for along in self.app.pointer]
            held.mouse(pygame.Event(pygame.MOUSEBUTTONUP, pos=at, button=pygame.BUTTON_LEFT))
        if dragging:
            self.drag_broken()
        if dragging or worked:
            self.refresh()
        return dragging or bool(worked)

    def refresh(self) -> None:
        self._page, self.app.stale = None, True

    @property
    def page(self) -> Page:
        # Which control is hovered is only known once they are laid out, so that may take twice.
        for _ in range(2):
            if self._page is None:
                page = self._lay_out()
                self._page = page
                self._track(page)
        if self._page is None:
            self._page = self._lay_out()
        return self._page

    def work_ahead(self, began: float) -> None:
        """A frame that `began` then, by `time.perf_counter`, has been drawn."""

    def _lay_out(self) -> Page:
        self.app.forget_painting()
        self.compose(page := self._blank_page())
        self._top_off(page)
        return page

    def _blank_page(self) -> Page:
        return Page(self.app.layer, self.app.scale, self.palette, self._hovered, self._form_state)

    def _top_off(self, page: Page) -> None:
        page.lift()
        focus.finish(page)
        for key in (self._hovered and self._hovered.key, self._form_state.ringed):
            if key and (control := page.find(key)) and (control.tip or control.why_not):
                row = control.box.move_to(x=0, width=page.box.width)  # has its neighbours
                tip_card(page, control.tip, control.why_not).show(control.box, page.box, [row])
                break

    def _track(self, page: Page) -> None:
        control = page.control_at(self.app.pointer)
        before, self._hovered = self._hovered, control
        if (control and (control.key, control.about)) != (before and (before.key, before.about)):
            self.refresh()
        self.point(None if control else self.app.pointer)

    def draw(self, screen: pygame.Surface) -> None:
        self._show(screen, self.page)

    def draw_still(self, screen: pygame.Surface) -> None:
        """As it looks with the pointer elsewhere."""
        self.let_go()
        self.commit_typing()
        self._hovered = self._form_state.open = None
        self.focus(None)
        self.point(None)
        self._show(screen, self._lay_out())
        self.refresh()

    def _show(self, screen: pygame.Surface, page: Page) -> None:
        strokes: list[Stroke] = [(page.layer, (0, 0))]
        canvas = recorder(strokes, page.scale, self.palette)
        self.draw_moving(canvas)
        strokes += page.overlay
        self.draw_topmost(canvas)
        self.app.screen_painter.paint(screen, strokes)

    def handle(self, event: pygame.Event) -> None:
        at = self.app.pointer
        if self._form_takes(event, at):
            self.refresh()
            return
        if event.type == pygame.MOUSEMOTION:
            self._move(at, (event.rel[0] / self.app.scale, event.rel[1] / self.app.scale))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._pressed, self._dragging = (self.page.control_at(at), at, event.button), False
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed:
            if event.button == self._pressed[2]:
                self._release(at, *self._pressed)
        elif event.type == pygame.MOUSEWHEEL and event.precise_y:
            self._turn_wheel(at, event.precise_y, event.swiping)
        elif event.type == pygame.KEYDOWN:
            if event.key == pygame.K_ESCAPE:
                self.cancel(escape=True)
            else:
                self.key(event.key, event.mod)
            self.refresh()

    def _form_takes(self, event: pygame.Event, at: Point) -> bool:
        if event.type in (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING):
            return focus.take_key(self.page, event, self.press, self.keeps_tab)
        if event.type == pygame.MOUSEWHEEL:
            return focus.take_wheel(self.page)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._worked, before = None, (self._form_state.typing, self._form_state.ringed)
            if focus.take_press(self.page, at, event.button):
                return True
            if any(before):
                self.refresh()
            if event.button == pygame.BUTTON_LEFT:
                control = self.page.control_at(at)
                self._worked = control.key if control and control.mouse else None
        elif event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            return False
        held = self.page.find(self._worked) if self._worked else None
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._worked = None
        if held and held.mouse:
            held.mouse(event)
        return held is not None

    def _move(self, at: Point, by: Point) -> None:
        if self._pressed:
            control, start, button = self._pressed
            self._dragging |= pygame.Vector2(at).distance_to(start) > _DRAG_THRESHOLD
            if control and control.drag:
                control.drag(at)
                self.refresh()
            elif self._dragging and not control:
                self.drag(start, at, by, button)
        if self._page:
            self._track(self._page)

    def _release(self, at: Point, control: Control | None, start: Point, button: int) -> None:
        self._pressed = None
        if self._dragging and not control:
            if button == pygame.BUTTON_LEFT:
                self.drop(start, at)
        elif button == pygame.BUTTON_RIGHT:
            self.right_click()
        elif button == pygame.BUTTON_LEFT and not self.swallows_click(at, control):
            if control is None:
                self.click(at)
            elif control.drag:
                control.drag(at)
            elif control.box.collidepoint(at):
                # A golden button that changed while it was held is not the one that was meant.
                now = self.page.find(control.key)
                if not control.golden or (now and now.about == control.about):
                    self.press(control.key)
            elif control.drop and self._dragging:
                control.drop(at)
        self.refresh()

    def press(self, key: str) -> None:
        """Work a control as it is now, by mouse or by shortcut."""
        for control in self.page.controls:
            if control.key == key and control.click:
                self.app.speaker.play("refused" if control.why_not else "click")
                if not control.why_not:
                    control.click()
                self.refresh()
                return

    def _turn_wheel(self, at: Point, notches: float, swiping: bool) -> None:
        under = [control for control in self.page.controls if control.box.collidepoint(at)]
        scroller = next((each for each in reversed(under) if each.wheel or each.glide), None)
        if scroller and scroller.glide:
            scroller.glide(notches)
        elif scroller and scroller.wheel:
            wheeled = notches + (self._wheeled if self._wheeled * notches > 0 else 0)
            self._wheeled = wheeled - int(wheeled)
            scroller.wheel(int(wheeled))
        elif not under:
            most = _SWIPE_STEP if swiping else 1
            self.wheel(at, pygame.math.clamp(notches, -most, most))
        self.refresh()
