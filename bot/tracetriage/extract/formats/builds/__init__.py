"""Errors of compilers, linkers, build systems and pip."""
