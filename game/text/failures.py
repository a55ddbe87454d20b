"""A failed read or write, in words."""

import errno

from game.text.translation import _


def write_failure(error: OSError) -> str:
    message = _("“{path}” cannot be written ({cause}). Free some space, or check the folder.")
    return message.format(path=error.filename or "", cause=os_cause(error))


def os_cause(error: OSError) -> str:
    """The system says it only in English."""
    known = {
        errno.ENOENT: _("it does not exist"),
        errno.EACCES: _("permission denied"),
        errno.EPERM: _("permission denied"),
        errno.EROFS: _("the disk is read-only"),
        errno.ENOSPC: _("the disk is full"),
        errno.EISDIR: _("it is a folder"),
        errno.ENOTDIR: _("a file is in the way of its folder"),
        errno.EEXIST: _("a file is in the way of its folder"),
    }
    return known.get(error.errno or 0) or error.strerror or str(error)
