"""Durable background work, on DBOS and in our own database. No other package imports DBOS."""
