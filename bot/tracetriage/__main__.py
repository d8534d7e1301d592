"""`python -m tracetriage` is the `tracetriage` command."""

from tracetriage.cli import main

main(prog_name="tracetriage")
