"""Finds the past issues with the same failure, and says how they ended.

`features` turns a report into weighted terms, `index` retrieves the issues that share the rarest of
them, `likeness` compares those field by field, `scoring` says which are the same failure, and
`links` chooses what to show. All but the first load numpy, so they are imported by their own names.
"""

from tracetriage.similar.endings import ending_of
from tracetriage.similar.features import Features, features_of

__all__ = ["Features", "ending_of", "features_of"]
