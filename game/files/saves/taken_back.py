"""The save that keeps what an undo or a rewind took back."""

from contextlib import suppress

from game.files.faults import FileFault
from game.files.saves.listing import newest_first
from game.files.saves.reading import load_save
from game.rules.rulings import Rewound
from game.session.session import Session


def recall_rewound(session: Session) -> None:
    """Lets a game that was saved just after a rewind redo it, if the save that it names is here."""
    mark = session.moments[-1].answer
    if isinstance(mark, Rewound) and not session.taken_back():
        for path in newest_first():
            if path.name == mark.kept:
                with suppress(FileFault):
                    session.recall(load_save(path).session)
