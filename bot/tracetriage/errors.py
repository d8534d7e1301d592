"""The error that is meant for people to read."""


class InputError(Exception):
    """Something that the user gave us is wrong. The message names the cause, on one line."""
