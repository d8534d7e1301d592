"""Bring one issue up to date: read, analyse, plan, apply. Safe to repeat, and to kill."""

from tracetriage.triage.profile import Profile, Profiles
from tracetriage.triage.reading import analyse_stored
from tracetriage.triage.run import Outcome, Triager

__all__ = ["Outcome", "Profile", "Profiles", "Triager", "analyse_stored"]
