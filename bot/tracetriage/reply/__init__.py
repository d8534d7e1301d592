"""What the bot says and does about an analysis. Nothing here touches GitHub or the database."""

from tracetriage.reply.comment import comment_for
from tracetriage.reply.labels import labels_for
from tracetriage.reply.statement import Occasion, diagnoses_for, links_for

__all__ = ["Occasion", "comment_for", "diagnoses_for", "labels_for", "links_for"]
