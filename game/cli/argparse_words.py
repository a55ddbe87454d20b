"""argparse looks its own sentences up in gettext's global catalogue, which is not ours."""

import argparse

from game.text.translation import _


def translate_argparse() -> None:
    known = {
        "usage: ": _("usage: "),
        "options": _("options"),
        "positional arguments": _("positional arguments"),
        "show this help message and exit": _("show this help and exit"),
        "%(prog)s: error: %(message)s\n": "%(prog)s: " + _("error: ") + "%(message)s\n",
        "argument %(argument_name)s: %(message)s": "%(argument_name)s: %(message)s",
        "unrecognized arguments: %s": _("not understood: ") + "%s",
        "the following arguments are required: %s": _("missing: ") + "%s",
        "expected one argument": _("it needs a value"),
        "invalid choice: %(value)r (choose from %(choices)s)": _(
            "{value} is not one of {choices}"
        ).format(value="%(value)r", choices="%(choices)s"),
        "invalid %(type)s value: %(value)r": _("“{word}” is not a number.").format(
            word="%(value)s"
        ),
    }
    vars(argparse)["_"] = lambda message: known.get(message, message)
