"""Reads a Tiled file, XML or JSON, into an element tree of bounded size."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.files.arenas import limits
from game.files.arenas.faults import MapError
from game.files.arenas.from_json import element_from_json
from game.files.arenas.sources import note_source
from game.files.typed import first_mark
from game.text.failures import os_cause
from game.text.translation import _


def read_document(path: Path, tag: str) -> Element:
    """`tag` is what the file should hold: a map, a tileset or a template."""
    with open_file(path) as file:
        content = file.read()
    # Both parsers take bytes, and find the encoding themselves.
    root = _parse_json(content, tag) if first_mark(content) == b"{" else _XmlReader().parse(content)
    if root.tag != tag:
        message = _(
            'This file holds "{found}" where Tiled’s "{wanted}" is needed. Choose another file.'
        )
        raise MapError(message.format(found=root.tag[:40], wanted=tag))
    return root


def linked(folder: Path, source: str) -> Path:
    """The file that a map names, even one saved on Windows."""
    return folder / source.replace("\\", "/")


@contextmanager
def open_file(path: Path) -> Iterator[BinaryIO]:
    note_source(path)
    try:
        # Opening a pipe or a device could wait for ever.
        if not path.is_file():
            raise MapError(_("The file is missing. Put it back, or correct the path to it."))
        if path.stat().st_size > limits.FILE_BYTES:
            message = _("The file is larger than the limit of {limit} MB. Make it smaller.")
            raise MapError(message.format(limit=limits.FILE_MEGABYTES))
        with path.open("rb") as file:
            yield file
    except OSError as error:
        message = _("The file cannot be opened ({reason}). Check its path and permissions.")
        raise MapError(message.format(reason=os_cause(error))) from None


def _parse_json(content: bytes, tag: str) -> Element:
    if sum(content.count(mark) for mark in (b"{", b"[")) > limits.ELEMENTS:
        raise _too_many_elements()
    try:
        return element_from_json(json.loads(content), tag)
    except json.JSONDecodeError as error:
        raise _damaged(error.lineno) from None
    except RecursionError:
        raise too_deep() from None
    except ValueError:
        raise _damaged(1) from None


class _XmlReader:
    def __init__(self) -> None:
        self._builder = TreeBuilder()
        self._open: list[str] = []
        self._count = 0

    def parse(self, content: bytes) -> Element:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = self._doctype
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        try:
            parser.Parse(content, True)
        except (expat.ExpatError, LookupError, ValueError):  # the last two: a strange encoding
            raise _damaged(parser.CurrentLineNumber) from None
        return self._builder.close()

    def _doctype(self, name: str, system: str | None, public: str | None, declares: int) -> None:
        # Old versions of Tiled name a DTD, which is harmless: it is never fetched.
        if declares:
            raise MapError(
                _(
                    "The file declares XML entities, which Tiled never writes. "
                    "Remove its DOCTYPE section."
                )
            )

    def _is_cell(self, tag: str) -> bool:
        return tag == "tile" and self._open[-1:] in (["data"], ["chunk"])

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._is_cell(tag):
            # An element per cell would take hundreds of megabytes, so they are kept as CSV.
            self._builder.data(attributes.get("gid", "0") + ",")
        else:
            self._count += 1
            self._builder.start(tag, attributes)
        self._open.append(tag)
        if len(self._open) > limits.NESTING:
            raise too_deep()
        if self._count > limits.ELEMENTS:
            raise _too_many_elements()

    def _end(self, tag: str) -> None:
        self._open.pop()
        if not self._is_cell(tag):
            self._builder.end(tag)

    def _text(self, text: str) -> None:
        if not text.isspace():
            self._builder.data(text)


def _damaged(line: int) -> MapError:
    message = _(
        "The file is damaged or incomplete at line {line}, or is not a Tiled file. "
        "Save it again from Tiled."
    )
    return MapError(message.format(line=line))


def too_deep() -> MapError:
    message = _("Groups or properties are nested more than {limit} deep. Flatten them.")
    return MapError(message.format(limit=limits.NESTING))


def _too_many_elements() -> MapError:
    message = _(
        "The file holds more than the limit of {limit} layers, objects and properties. Remove some."
    )
    return MapError(message.format(limit=limits.ELEMENTS))
