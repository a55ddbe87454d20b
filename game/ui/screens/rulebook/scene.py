"""The rulebook's screen: contents and search on the left, and the scrolling page."""

import pygame
from pygame import FRect

from game.files.house_rules import HouseRules, rules_table
from game.files.lessons import bundled_lessons
from game.files.rulebook import GAMES, Game, all_rules, load_book
from game.text.rule_refs import HOUSE_RULES
from game.text.searching import fold, terms_of
from game.text.translation import _, language
from game.ui.gfx import shapes, theme
from game.ui.screens.backdrop import compose_backdrop
from game.ui.screens.rulebook.contents import Contents
from game.ui.screens.rulebook.markup import LESSON_LINK, house_table
from game.ui.screens.rulebook.search import Hit, search
from game.ui.screens.rulebook.sheet import RUBRIC, Sheet
from game.ui.screens.rulebook.typesetting import Typesetter
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Control, Page
from game.ui.widgets.scroller import scroll_bar

_SIDE = 420
_NOTCH = 110
_PAGE = shapes.Skin("#F8EDD0", "#EEDFB8", theme.BRASS, 4, 18)
_KEYS = {pygame.K_UP: 1, pygame.K_DOWN: -1, pygame.K_PAGEUP: 8, pygame.K_PAGEDOWN: -8}


class Rulebook(Scene):
    def __init__(self, app: App, rule: str | None = None, rules: HouseRules | None = None) -> None:
        super().__init__(app)
        self.rules = rules
        self.rule = rule if rule and rule in all_rules(language()) else "match"
        self.query = ""
        self.top = 0.0
        self._hits: list[Hit] = []
        self._turning = True  # the page has yet to be scrolled to `rule`
        self._trail: list[tuple[str, float]] = []  # where links were followed from
        self._contents = Contents(self.go)
        self._sheets: dict[Game, Sheet] = {}
        self._set_for: object = None
        usual, in_force = rules_table(HouseRules()), rules_table(rules or HouseRules())
        changed = [name for name in usual if usual[name] != in_force[name]]
        self._changed = {key for name in changed for key in (HOUSE_RULES[name], house_table(name))}

    @property
    def game(self) -> Game:
        return all_rules(language())[self.rule].game

    def go(self, rule: str) -> None:
        self.rule, self._turning = rule, True

    def _follow(self, link: str) -> None:
        if link.startswith(LESSON_LINK):
            self.app.go(routes.Learn(link.removeprefix(LESSON_LINK)))
        else:
            self._trail.append((self.rule, self.top))
            self.go(link)

    def _retrace(self) -> None:
        self.rule, self.top = self._trail.pop()

    def _search(self, query: str) -> None:
        self.query, self._hits = query, search(all_rules(language()).values(), query)
        self._contents.restart_hits()
        if self._hits:
            self.go(self._hits[0].rule.key)

    def _open_game(self, game: Game) -> None:
        self._search("")
        self.go(game)

    def _sheet(self, page: Page, width: float) -> Sheet:
        if self._set_for != (page.scale, language()):
            self._set_for, self._sheets = (page.scale, language()), {}
        if (game := self.game) not in self._sheets:
            book = load_book(game, language())
            # A lesson ends at the title, so none is offered over a game in progress.
            lessons = () if self.rules else bundled_lessons()
            self._sheets[game] = Typesetter(page, width, self.rules, lessons).set_book(book)
        return self._sheets[game]

    def _scroll_to(self, top: float) -> None:
        sheet = self._sheets[self.game]
        self.top = max(0, min(top, _furthest(sheet)))
        self.rule = next(key for key, span in sheet.spans.items() if span[1] > self.top + 90)

    def _turn(self, notches: float) -> None:
        self._scroll_to(self.top - notches * _NOTCH)

    # The page.

    def compose(self, page: Page) -> None:
        room = compose_backdrop(page)
        self._compose_page(
            page, FRect(room.x + _SIDE + 16, room.y, room.width - _SIDE - 16, room.h)
        )
        self._compose_side(page, room.move_to(width=_SIDE))

    def _compose_side(self, page: Page, box: FRect) -> None:
        page.plate(box.move_to(height=box.height - 74), shapes.WINDOW)
        row = FRect(box.x + 16, box.y + 76, box.width - 32, 50)
        page.text(
            _("Rulebook"), (box.centerx, box.y + 42), 42, theme.GOLD, "title", "centre", row.w
        )
        short = {"match": _("The match"), "combat": _("The fight")}
        games = [(game, short.get(game) or load_book(game, language()).title) for game in GAMES]
        page.options("game", row, games, self.game, self._open_game)
        row = row.move(0, 60)
        field = row.move_to(width=row.width - 56)
        page.field("search", field, self.query, self._search, hint=_("Search the rules"), limit=30)
        beside = FRect(row.right - 50, row.y, 50, 50)
        listed = FRect(row.x, row.bottom + 8, row.width, box.bottom - row.bottom - 92)
        if self.query.strip():
            page.button("clear", beside, "", lambda: self._search(""), icon="close")
            self._contents.compose_hits(page, listed, self._hits, self.rule)
        else:
            page.button("find", beside, "", lambda: self.focus("search"), icon="search")
            book = load_book(self.game, language())
            self._contents.compose_book(page, listed, book, self.rule, self._changed)
        back = FRect(box.x, box.bottom - 62, box.width / 2 - 5, 62)
        page.back_button(back, self.app.back)
        page.button(
            "retrace",
            back.move_to(right=box.right),
            _("Last rule"),
            self._retrace,
            icon="undo",
            tip=_("Return to where you followed a link from."),
            why_not=None if self._trail else _("You have not followed a link yet."),
        )

    def _compose_page(self, page: Page, box: FRect) -> None:
        page.plate(box, _PAGE)
        view = FRect(box.x + 44, box.y + 10, box.width - 100, box.height - 20)
        sheet = self._sheet(page, view.width)
        if self._turning:
            self.top, self._turning = self._opening(sheet, view.height), False
        page.add(Control("page", box, glide=self._turn))
        page.layer.set_clip(page.pixels(view.inflate(60, 0)))
        start, end = sheet.spans[self.rule]
        ribbon = FRect(view.x - 24, view.y + start - self.top + 16, 5, end - start - 32)
        page.fill(ribbon.clip(box), RUBRIC + "A0")
        sheet.paint(page, view, self.top, terms_of(self.query), self._follow)
        page.layer.set_clip(None)
        edge = FRect(view.x - 30, view.y, view.width + 60, 14)
        page.fill(edge, _PAGE.top, _PAGE.top + "00")
        page.fill(edge.move_to(bottom=view.bottom), _PAGE.bottom + "00", _PAGE.bottom)
        bar = FRect(box.right - 36, box.y + 24, 28, box.height - 48)
        inks = "#D9C59A", "#8A6526", RUBRIC
        scroll_bar(page, "page-bar", bar, self.top, _furthest(sheet), view.h, self._scroll_to, inks)

    def _opening(self, sheet: Sheet, height: float) -> float:
        """The top of the rule, unless what was searched for would then be out of sight."""
        start, end = sheet.spans[self.rule]
        terms = terms_of(self.query)
        inside = (word for word in sheet.words if start <= word.box.y < end)
        found = (word.box.y for word in inside if any(t in fold(word.run.text) for t in terms))
        first = min(found, default=start)
        return start if first < start + height - 80 else first - height / 2

    def key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_f and modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self.focus("search")
        elif key in _KEYS and self.game in self._sheets:
            self._turn(_KEYS[key])


def _furthest(sheet: Sheet) -> float:
    """Far enough for the last rule to reach the top, and for its end to be seen."""
    return max(max(sheet.spans.values())[0], sheet.height - 1000)
