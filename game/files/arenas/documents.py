"""Reads a Tiled file, XML or JSON, into an element tree of bounded size."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.files.arenas import limits
from game.files.arenas.allowance import used
from game.files.arenas.faults import MapError, OverLimit
from game.files.arenas.from_json import Record, element_from_json
from game.files.arenas.sources import note_source
from game.files.kinds import VTT_SUFFIXES
from game.files.typed import first_mark
from game.text.failures import os_cause
from game.text.translation import _

# Older versions of Tiled write no "type", but always one of these.
_TILED_KEYS = {"tilewidth", "tileheight"}
_LAYER_TYPES = ("tilelayer", "objectgroup", "imagelayer", "group")
_MOST_XML_CELLS = limits.ATTRIBUTES
_MOST_JSON_VALUES = limits.FULL_LAYERS * limits.MAP_SIDE**2 + limits.ATTRIBUTES


def read_document(path: Path, tag: str) -> Element:
    """`tag` is what the file should hold: a map, a tileset or a template."""
    if path.suffix.lower() in VTT_SUFFIXES:
        raise _tabletop_export()
    with open_file(path) as file:
        content = file.read()
    used().text_bytes += len(content)
    count_file()
    if content.count(b"=") + content.count(b":") > limits.ATTRIBUTES:
        raise _too_many_elements()
    # Both parsers take bytes, and find the encoding themselves.
    is_json = first_mark(content) in (b"{", b"[")
    root = _parse_json(content, tag) if is_json else _XmlReader().parse(content)
    if root.tag != tag:
        message = _(
            'This file holds "{found}" where Tiled’s "{wanted}" is needed. Choose another file.'
        )
        raise MapError(message.format(found=root.tag[:40], wanted=tag))
    return root


def count_file() -> None:
    so_far = used()
    so_far.files += 1
    if (
        so_far.files > limits.LINKED_FILES
        or so_far.text_bytes > limits.FILE_BYTES
        or so_far.image_bytes > limits.IMAGE_MEGABYTES * 2**20
    ):
        message = _(
            "The map and its files pass the limit of {files} files, {text} MB of maps and "
            "tilesets, or {images} MB of images. Remove the tilesets that it does not use."
        )
        sizes = {"text": limits.FILE_MEGABYTES, "images": limits.IMAGE_MEGABYTES}
        raise OverLimit(message.format(files=limits.LINKED_FILES, **sizes))


def is_built_in(source: str) -> bool:
    """Such as ":/automap-tiles.tsx", which is inside Tiled itself and is no art."""
    return source.startswith((":/", "qrc:/"))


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
    used().elements += content.count(b"{") + content.count(b"[")
    if used().elements > limits.ELEMENTS or content.count(b",") > _MOST_JSON_VALUES:
        raise _too_many_elements()
    try:
        return element_from_json(_from_tiled(json.loads(content), tag), tag)
    except json.JSONDecodeError as error:
        raise _damaged(error.lineno) from None
    except RecursionError:
        raise too_deep() from None
    except ValueError:
        raise _damaged(1) from None


def _from_tiled(record: object, tag: str) -> Record:
    if isinstance(record, dict):
        if record.get("type") in ("map", "tileset", "template") or _TILED_KEYS & record.keys():
            return record
        match record.get("layers"):
            case [{"type": kind}, *_rest] if kind in _LAYER_TYPES:
                return record
        if tag != "map":  # a map has named it as one of its parts
            return record
        if "line_of_sight" in record:
            raise _tabletop_export()
    raise MapError(_("This is JSON, but not from Tiled. Choose a Tiled map (.tmx or .tmj)."))


def _tabletop_export() -> MapError:
    return MapError(
        _(
            "This is a Universal VTT map, as Dungeondraft exports, and arenas are Tiled maps. "
            "Drop it on the window, or make an arena of it with “spheres import”."
        )
    )


class _XmlReader:
    def __init__(self) -> None:
        self._builder = TreeBuilder()
        self._open: list[str] = []
        self._used = used()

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
            self._used.cells += 1
        else:
            self._used.elements += 1
            self._builder.start(tag, attributes)
        self._open.append(tag)
        if len(self._open) > limits.NESTING:
            raise too_deep()
        if self._used.elements > limits.ELEMENTS or self._used.cells > _MOST_XML_CELLS:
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


def _too_many_elements() -> OverLimit:
    message = _(
        "The file holds more than the limit of {limit} layers, objects and properties. Remove some."
    )
    return OverLimit(message.format(limit=limits.ELEMENTS))
