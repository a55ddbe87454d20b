"""Setting one game's rules on a sheet: text on the left, pictures and house rules beside it."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.content.field import ORIGINAL_ELEMENTS, ORIGINAL_FEATURE_KINDS
from game.files.house_rules import HouseRules, rules_table
from game.files.lessons import Lesson
from game.files.rulebook import Book, Paragraph, Picture, Rule, TextTable
from game.text.house_rules import rule_text, value_text
from game.text.rule_refs import HOUSE_RULES
from game.text.translation import _, pgettext
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.field_art import Piece, draw_piece
from game.ui.screens.rulebook import pictures
from game.ui.screens.rulebook.markup import LESSON_LINK, Run, house_table, runs
from game.ui.screens.rulebook.sheet import FADED, INK, LEADING, RUBRIC, Sheet

_TEXT, _SMALL = 23, 21
_GUTTER = 36
_BROWN = "#8A6526"
_NOTE = shapes.Skin("#EADBB4", "#E4D2A6", "#B79C62", 1.5, 8)
_CHANGED = shapes.Skin("#FFE9A6", "#F6CF72", RUBRIC, 2.5, 8)
_SEAL = shapes.Skin("#A8361E", "#7A200F", "#5A170A", 1.5, 8)
_DEFAULTS = rules_table(HouseRules())
_ROW_ART: dict[str, Sequence[Piece]] = {"M17": ORIGINAL_ELEMENTS, "M18": ORIGINAL_FEATURE_KINDS}


class Typesetter:
    def __init__(
        self, canvas: Canvas, width: float, rules: HouseRules | None, lessons: Sequence[Lesson] = ()
    ) -> None:
        self._lessons = lessons
        self._sheet = Sheet(canvas, width)
        self._in_force = rules_table(rules or HouseRules())
        self._in_play = rules is not None

    def set_book(self, book: Book) -> Sheet:
        sheet, y, chapter = self._sheet, 0.0, None
        for rule in book.rules:
            top = y
            if rule.chapter != chapter:
                chapter = rule.chapter
                sheet.draw(FRect(0, y + 14, sheet.width, 60), partial(_chapter, chapter))
                y += 74
            sheet.draw(FRect(0, y + 14, sheet.width, 44), partial(_title, rule))
            y = self._rule(rule, y + 68) + 14
            sheet.spans[rule.key] = top, y
        sheet.height = y
        return sheet

    def _rule(self, rule: Rule, y: float) -> float:
        width = self._sheet.width
        aside = FRect(width - pictures.WIDTH, y - 48, pictures.WIDTH, 0)
        if rule.picture:
            aside.y = self._picture(rule.picture, aside) + 12
        for name in (name for name, key in HOUSE_RULES.items() if key == rule.key):
            aside.y = self._house_note(name, aside) + 10
        narrow = aside.x - _GUTTER
        for block in rule.blocks:
            if isinstance(block, Paragraph):
                y = self._paragraph(block, FRect(0, y, narrow, 0)) + 9
            elif rule.key.endswith("-house"):
                y = self._house_table(block, FRect(0, y + 4, width, 0)) + 14
            else:
                box = FRect(0, y + 4, narrow if aside.y > y else width, 0)
                y = self._table(block, box, _ROW_ART.get(rule.key, [])) + 14
        for lesson in (each for each in self._lessons if rule.key in each.rules):
            label = _("Lesson: {title}").format(title=pgettext("lesson", lesson.title))
            link = Run(label, "link", LESSON_LINK + lesson.id)
            self._sheet.draw(FRect(0, y, 30, _TEXT * LEADING), _lesson_mark)
            y = self._sheet.write([link], FRect(38, y, narrow - 38, 0), _TEXT) + 6
        return max(y, aside.y)

    def _paragraph(self, paragraph: Paragraph, box: FRect) -> float:
        if paragraph.bullet:
            bullet = "•" if paragraph.bullet == "-" else paragraph.bullet
            self._sheet.write([Run(bullet, "term")], box.move(8, 0), _TEXT)
            box = FRect(box.x + 36, box.y, box.width - 36, 0)
        return self._sheet.write(runs(paragraph.text), box, _TEXT)

    def _picture(self, picture: Picture, box: FRect) -> float:
        frame = box.move_to(height=pictures.height(picture.name))
        self._sheet.draw(frame, partial(pictures.draw, picture.name))
        below = FRect(box.x + 4, frame.bottom + 6, box.width - 8, 0)
        return self._sheet.write(runs(picture.caption), below, 19, FADED)

    def _value(self, name: str) -> list[Run]:
        value, default = self._in_force[name], _DEFAULTS[name]
        shown = [Run(value_text(name, value), "bold")]
        if value != default:
            usual = _("(changed from {value})").format(value=value_text(name, default))
            shown.append(Run(f" {usual}"))
        return shown

    def _house_note(self, name: str, box: FRect) -> float:
        sheet, text, note = self._sheet, rule_text(name), box.copy()
        changed = self._in_force[name] != _DEFAULTS[name]
        inside = box.inflate(-28, 0)
        label = _("House rule in force") if self._in_play else _("House rule, by default")
        y = sheet.write([Run(label)], inside.move(0, 8), 17, RUBRIC if changed else FADED)
        named = [Run(text.name, "link", house_table(name)), Run(" · "), *self._value(name)]
        y = sheet.write(named, inside.move_to(y=y), _SMALL)
        note.height = sheet.write([Run(text.help)], inside.move_to(y=y), 18, FADED) + 10 - box.y
        sheet.plate(note, _CHANGED if changed else _NOTE)
        return note.bottom

    def _row(self, cells: list[list[Run]], widths: list[float], box: FRect) -> FRect:
        x, bottom = box.x, box.y + _SMALL * LEADING
        for cell, width in zip(cells, widths, strict=True):
            at = FRect(x + 12, box.y + 8, width - 24, 0)
            x, bottom = x + width, max(bottom, self._sheet.write(cell, at, _SMALL))
        return box.move_to(height=bottom + 8 - box.y)

    def _header(self, cells: tuple[str, ...], widths: list[float], box: FRect) -> FRect:
        row = self._row([list(runs(cell, "term")) for cell in cells], widths, box)
        self._sheet.plate(row, shapes.flat(_BROWN, 5, 0.26))
        return row

    def _widths(self, table: TextTable, width: float, lead: float) -> list[float]:
        """Every column but the widest is as wide as its text, within reason."""
        measure = self._sheet.canvas.measure
        wanted = [
            max(measure(cell, _SMALL, "bold") for cell in column) + 28
            for column in zip(*table.rows, strict=True)
        ]
        widest = wanted.index(max(wanted))
        widths = [min(each, width * 0.3) for each in wanted]
        widths[widest] += width - lead - sum(widths)
        return widths

    def _table(self, table: TextTable, box: FRect, art: Sequence[Piece]) -> float:
        lead = 64 if art else 0
        widths = [lead, *self._widths(table, box.width, lead)]
        row = self._header(("", *table.rows[0]), widths, box)
        for index, (first, *rest) in enumerate(table.rows[1:]):
            cells = [[], list(runs(first, "bold")), *(list(runs(cell)) for cell in rest)]
            row = self._row(cells, widths, box.move_to(y=row.bottom))
            row.height = max(row.height, lead)
            if index % 2:
                self._sheet.plate(row, shapes.flat(_BROWN, 5, 0.1))
            if art:
                self._sheet.draw(row, partial(_row_art, art[index]))
        return row.bottom

    def _house_table(self, table: TextTable, box: FRect) -> float:
        widths = [box.width * share for share in (0.23, 0.2, 0.08, 0.49)]
        now = _("In force") if self._in_play else _("Default")
        row = self._header((table.rows[0][0], now, _("Rule"), table.rows[0][1]), widths, box)
        for index, (code, values) in enumerate(table.rows[1:]):
            name = code.strip("`")
            named, changes = [Run(rule_text(name).name, "bold")], list(runs(HOUSE_RULES[name]))
            cells = [named, self._value(name), changes, list(runs(values))]
            row = self._row(cells, widths, box.move_to(y=row.bottom))
            if self._in_force[name] != _DEFAULTS[name]:
                self._sheet.plate(row.inflate(0, -3), _CHANGED)
            elif index % 2:
                self._sheet.plate(row, shapes.flat(_BROWN, 5, 0.1))
        return row.bottom


def _chapter(title: str, canvas: Canvas, box: FRect) -> None:
    placed = canvas.text(title, box.center, 36, RUBRIC, "title", "centre", box.width - 200)
    length = placed.x - box.x - 50
    canvas.fill(FRect(box.x, box.centery, length, 2), _BROWN + "00", _BROWN, across=True)
    canvas.fill(FRect(placed.right + 50, box.centery, length, 2), _BROWN, _BROWN + "00", True)
    for x in (placed.x - 32, placed.right + 32):
        canvas.icon("diamond", (x, box.centery + 1), 20, _BROWN)


def _title(rule: Rule, canvas: Canvas, box: FRect) -> None:
    x = box.x
    if rule.number:
        seal = FRect(x, box.y + 3, 70, box.height - 6)
        canvas.plate(seal, _SEAL)
        canvas.text(rule.number, seal.center, 22, theme.TEXT, "bold", "centre")
        x = seal.right + 14
    title = rule.title.removesuffix(" †")
    placed = canvas.text(title, (x, box.centery), 30, INK, "title", room=680)
    if title != rule.title:
        canvas.text("†", (placed.right + 10, box.centery), 28, RUBRIC, "bold")


def _lesson_mark(canvas: Canvas, box: FRect) -> None:
    canvas.icon("school", box.center, 28, _BROWN)


def _row_art(piece: Piece, canvas: Canvas, row: FRect) -> None:
    draw_piece(canvas, piece, (row.x + 38, row.y + 34), 58)
