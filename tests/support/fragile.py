"""The `tracetriage` command with two bugs planted in its analysis, each set off by a title."""

import os
import signal

from tracetriage import analysis
from tracetriage.cli import main

RAISES, KILLS = "This report raises", "This report kills the process"


def _analyse(report, *arguments, _real=analysis.analyse, **options):
    if report.title == RAISES:
        raise IndexError("a planted bug")
    if report.title == KILLS:
        os.kill(os.getpid(), signal.SIGKILL)
    return _real(report, *arguments, **options)


if __name__ == "__main__":
    analysis.analyse = _analyse
    main()
