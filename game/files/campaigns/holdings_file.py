"""holdings.json, and its previous copy."""

from contextlib import suppress
from pathlib import Path

import msgspec

from game.files.campaigns.belongings import keep_pictures, with_found_arenas, with_kept_arenas
from game.files.campaigns.holdings import Holdings
from game.files.campaigns.ledger_files import UNREADABLE, cause_of, read_json
from game.files.faults import FileFault
from game.files.line_ups import library_supplies
from game.files.writing import free_path, write_atomically
from game.text.translation import _

HOLDINGS_FILE, PREVIOUS = "holdings.json", "holdings.previous.json"

_DECODER = msgspec.json.Decoder(Holdings)


class HoldingsFile:
    def __init__(self, folder: Path) -> None:
        self._folder, self._path = folder, folder / HOLDINGS_FILE
        self._content: bytes | None = None
        self.fault: FileFault | None = None

    def read(self) -> Holdings:
        """The same object for as long as the file is the same."""
        try:
            if (content := read_json(self._path)) != self._content:
                self._held, self._content, self.fault = self._decoded(content), content, None
        except UNREADABLE as error:
            self._held, message = self._stand_in()
            self.fault = FileFault(self._path, message.format(cause=cause_of(error)))
            self._content = None
        return self._held

    def _decoded(self, content: bytes) -> Holdings:
        return with_found_arenas(self._folder, _DECODER.decode(content))

    def _stand_in(self) -> tuple[Holdings, str]:
        with suppress(*UNREADABLE):
            return self._decoded(read_json(self._folder / PREVIOUS)), _(
                "The campaign's encounters, story and definitions cannot be read ({cause}). "
                "Their previous copy is used, which may lack the last change."
            )
        supplies = library_supplies()
        return Holdings(supplies.known, battlefields=dict(supplies.battlefields)), _(
            "The campaign's encounters, story and definitions cannot be read ({cause}). "
            "Its characters and games are safe."
        )

    def write(self, held: Holdings) -> None:
        """Over what was last read. A damaged file is set aside. Raises `OSError`."""
        content = msgspec.json.encode(with_kept_arenas(self._folder, held))
        keep_pictures(self._folder, content)
        if not self.fault:
            write_atomically(self._folder / PREVIOUS, self._content or content)
        elif self._path.exists():
            self._path.rename(free_path(self._folder, "holdings-damaged", ".json"))
        write_atomically(self._path, content)
