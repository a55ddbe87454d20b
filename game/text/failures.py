"""A failed write, in words."""

from game.text.translation import _


def write_failure(error: OSError) -> str:
    message = _("“{path}” cannot be written ({cause}). Free some space, or check the folder.")
    return message.format(path=error.filename or "", cause=error.strerror or error)
