"""Finds the past issues with the same failure, and says how they ended.

`features` turns a report into weighted terms, `index` retrieves the issues that share the rarest of
them, `scoring` compares those field by field, and `links` chooses what to show. Only the last three
load numpy and tantivy, so they are imported by their own names.
"""

from tracetriage.similar.endings import ending_of
from tracetriage.similar.features import Features, features_of

__all__ = ["Features", "ending_of", "features_of"]
