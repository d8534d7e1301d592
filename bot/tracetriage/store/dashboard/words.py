"""Looking for a word in a column."""

from sqlalchemy import ColumnElement, Connection


def has_word(connection: Connection, text: ColumnElement[str], word: str) -> ColumnElement[bool]:
    """In any case. SQLite's LIKE ignores case already, and `icontains` would copy every text."""
    contains = text.contains if connection.dialect.name == "sqlite" else text.icontains
    return contains(word, autoescape=True)
