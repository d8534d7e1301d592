"""A GitHub bot that reads the tracebacks in new issues and says what probably went wrong."""

__version__ = "0.1.0"
