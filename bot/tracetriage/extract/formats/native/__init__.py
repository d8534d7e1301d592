"""Failures of compiled code: checks, assertions, C++ exceptions and signals."""
