"""The line with which a tool gave up, where a report holds nothing better.

Programs also log such lines and go on, so one of them never competes with another format's failure.
"""
