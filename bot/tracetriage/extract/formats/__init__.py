"""Trace formats. Every module here that sets `FORMAT` is found by `extract.gate`."""
