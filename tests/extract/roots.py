from tracetriage.analysis import analyse
from tracetriage.model.analysis import Report


def root_of(text):
    """The root failure of a report, or None."""
    analysis = analyse(Report(text))
    return None if analysis.root is None else analysis.failures[analysis.root]
