"""The words of a script, in either game."""

import re
from collections.abc import Mapping, Sequence
from typing import NoReturn, TypeVar

from game.files.typed import fold, suggestion
from game.machine.prompts import Answer, Refused
from game.session.session import Session
from game.text.log import refusal_text
from game.text.translation import _

T = TypeVar("T")
W = TypeVar("W", bound=str)


class IllegalCommand(Exception):
    def __init__(self, command: str, reason: str) -> None:
        message = _("“{command}” is illegal. {reason}").format(command=command, reason=reason)
        super().__init__(message)
        self.command = command


def give(session: Session, command: str, answer: Answer) -> None:
    """A script stops at every prompt, and speaks as whichever seat it is for."""
    try:
        session.submit(session.seat_for(answer), answer, settle=False)
    except Refused as refused:
        raise IllegalCommand(command, refusal_text(session.position, refused.refusal)) from refused


def give_default(session: Session, answer: Answer, unasked: bool = True) -> None:
    session.submit(session.seat_for(answer), answer, unasked=unasked, settle=False)


def split_commands(script: str) -> list[str]:
    found = re.findall(r'(?:"[^"\n]*"|[^;\n])+', script)
    return [command.strip() for command in found if command.strip()]


class Words:
    """One command, read from left to right."""

    def __init__(self, command: str) -> None:
        self.command = command
        found = re.findall(r'"((?:[^"]|"")+)"|(\S+)', command)
        self._rest: list[str] = [quoted.replace('""', '"') or bare for quoted, bare in found]
        self._quoted = [bool(quoted) for quoted, _bare in found]

    def __len__(self) -> int:
        return len(self._rest)

    def fail(self, reason: str) -> NoReturn:
        raise IllegalCommand(self.command, reason)

    def take(self, what: str) -> str:
        if not self._rest:
            self.fail(_("It ends too soon: add {what}.").format(what=what))
        return self._rest.pop(0)

    def peek(self, ahead: int = 0) -> str:
        return fold(self._rest[ahead]) if ahead < len(self._rest) else ""

    def is_keyword(self, word: str) -> bool:
        """Whether the next word is this one, and not a name in quotes."""
        return self.peek() == word and not self._quoted[-len(self._rest)]

    def number(self, what: str) -> int:
        word = self.take(what)
        if not re.fullmatch(r"[-+]?[0-9]{1,4}", word):
            self.fail(_("“{word}” is not a number.").format(word=word))
        return int(word)

    def skip(self, word: str) -> bool:
        """Take the next word if it is this one."""
        found = bool(self._rest) and fold(self._rest[0]) == word
        del self._rest[:found]
        return found

    def pick(self, options: Mapping[str, T], what: str) -> T:
        word = self.take(what)
        for name, value in options.items():
            if fold(name) == fold(word):
                return value
        message = _("“{word}” is not {what}. {mend}")
        return self.fail(message.format(word=word, what=what, mend=suggestion(word, options)))

    def word(self, choices: Sequence[W], what: str) -> W:
        return self.pick({choice: choice for choice in choices}, what)

    def end(self) -> None:
        if self._rest:
            self.fail(_("“{word}” is one word too many.").format(word=self._rest[0]))
