"""The database, on SQLite or PostgreSQL.

Functions here take a `Connection` and leave the transaction to the caller: `engine.begin()` to
write, `engine.connect()` to read. SQLite has one writer, so never wait on the network, or analyse
a report, inside a transaction that has written.
"""
