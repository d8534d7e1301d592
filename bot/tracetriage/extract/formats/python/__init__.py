"""Python's tracebacks, as the interpreter and the tools around it print them."""
