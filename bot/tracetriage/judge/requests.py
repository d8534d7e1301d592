"""What a report lacks that is worth asking for: its version, or the stack of a crash."""

from tracetriage.judge.ownership import is_python, own_path
from tracetriage.judge.projects import Project, pip_show
from tracetriage.judge.version_prose import may_state_version
from tracetriage.lazy import pattern
from tracetriage.model.analysis import Analysis
from tracetriage.model.failure import Failure

GIT_DESCRIBE = "git describe --tags --always"

_FAULTS = {"SIGSEGV", "SIGBUS", "SIGFPE"}
_FROM_PYTHON = pattern(r"-packages|pip3? install|\n\W*(?:import \w+|from [\w.]+ import )")
_PYTHON = pattern(r"(?i)\bpython|\.py\b|\bimport\b")
# With a program to run, maintainers get the stack themselves.
_STACK_OR_PROGRAM = pattern(
    r"(?im)gdb|lldb|(?:back|stack) ?trace|valgrind|faulthandler|0x[0-9a-f]{6}|堆栈|调用栈"
    r"|^[ \t>]*(?:import \w|from [\w.]+ import|#include|fn main)|colab|gist\.|!\[|<img"
)


def version_command(root: Failure, text: str, project: Project) -> str | None:
    """The command that prints the version that failed, unless the lower-case `text` may give it."""
    command = _command(root, text, project)
    return None if command is None or may_state_version(text, project) else command


def backtrace_command(analysis: Analysis) -> str | None:
    """How to get the stack of a crash that comes with neither a stack nor a program."""
    root = analysis.root_failure
    if root is None or root.type not in _FAULTS or any(each.frames for each in analysis.failures):
        return None
    if _STACK_OR_PROGRAM.search(analysis.text):
        return None
    program = "python script.py" if _PYTHON.search(analysis.text) else "./program"
    return f"gdb -ex run -ex bt --args {program}"


def _command(root: Failure, text: str, project: Project) -> str | None:
    command = project.version_command or _installed(root, project)
    if command is None:
        return None
    if root.format == "build" and any(own_path(frame, project) for frame in root.frames):
        return GIT_DESCRIBE
    # The Python package says nothing of a build, or of the library that C++ or Java loaded.
    if command.startswith(("pip ", "python ")) and not any(map(is_python, root.frames)):
        is_elsewhere = root.frames or root.format == "build" or root.type.startswith("java.")
        if is_elsewhere and not _FROM_PYTHON.search(text):
            return None
    return command


def _installed(root: Failure, project: Project) -> str | None:
    """A project that we know nothing of has a command if the trace shows that pip installed it.

    Its distribution is named after the repository or after its folder, so both are asked for.
    """
    for frame in root.frames:
        if "-packages" in (frame.file or "") and (path := own_path(frame, project)):
            folder = path.partition("/")[0].removesuffix(".py").lower().replace("_", "-")
            return pip_show(" ".join(dict.fromkeys([project.package, folder])))
    return None
