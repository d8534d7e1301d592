"""A module for each page behind the door."""

from tracetriage.web.dashboard.pages import (
    editor,
    health,
    home,
    issue,
    issues,
    overview,
    playground,
    review,
    signatures,
    unexplained,
)

_PAGES = (
    home,
    overview,
    issues,
    issue,
    review,
    signatures,
    unexplained,
    editor,
    playground,
    health,
)
BLUEPRINTS = tuple(page.blueprint for page in _PAGES)
