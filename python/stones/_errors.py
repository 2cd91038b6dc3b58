"""What the solver raises and warns of."""


class Error(Exception):
    """`setting` is the flag that it is about, such as "max-take", or empty when there is no single one."""

    __module__ = "stones"

    def __init__(self, message: str, setting: str = "") -> None:
        super().__init__(message)
        self.setting = setting


class InputError(Error, ValueError):
    """The question is malformed or contradicts itself."""

    __module__ = "stones"


class LimitError(Error):
    """The question is sound, but answering it would pass a stated limit."""

    __module__ = "stones"


class FileError(Error, OSError):
    """Reading or writing a file failed."""

    __module__ = "stones"


class Note(UserWarning):
    """A remark that is no part of the answer, such as how a doubtful file was read."""

    __module__ = "stones"
