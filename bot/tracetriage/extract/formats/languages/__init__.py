"""Traces of languages other than Python and C++."""
