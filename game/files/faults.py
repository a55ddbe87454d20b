"""What is wrong with a file, in words that a player can act on."""

from pathlib import Path


class FileFault(Exception):
    """One or more translated messages, each naming the place in the file and the mend."""

    def __init__(self, path: Path, *messages: str) -> None:
        super().__init__(path, *messages)
        self.path = path
        self.messages = messages

    def __str__(self) -> str:
        return "\n".join(f"{self.path}: {message}" for message in self.messages)
