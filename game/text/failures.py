"""A failed read, write or process, in words."""

import errno

from game.text.translation import _


def write_failure(error: OSError) -> str:
    if error.errno == errno.EBUSY:
        message = _("“{path}” cannot be changed ({cause}). Close that program, or try again soon.")
    elif error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        message = _("“{path}” cannot be written ({cause}). Check the file and its folder.")
    else:
        message = _("“{path}” cannot be written ({cause}). Free some space, or check the folder.")
    return message.format(path=error.filename or "", cause=os_cause(error))


def workers_lost() -> str:
    return _(
        "The process that the computer thinks in keeps being stopped. "
        "Memory may be short, or an antivirus may be blocking it."
    )


def os_cause(error: OSError) -> str:
    """The system says it only in English."""
    known = {
        errno.ENOENT: _("it does not exist"),
        errno.EACCES: _("permission denied"),
        errno.EPERM: _("permission denied"),
        errno.EROFS: _("the disk is read-only"),
        errno.ENOSPC: _("the disk is full"),
        errno.EDQUOT: _("the disk is full"),
        errno.EBUSY: _("another program seems to have it open"),
        errno.EISDIR: _("it is a folder"),
        errno.ENOTDIR: _("a file is in the way of its folder"),
        errno.EEXIST: _("a file is in the way of its folder"),
    }
    return known.get(error.errno or 0) or error.strerror or str(error)
