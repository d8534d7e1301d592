"""Whose code a frame is in: the repository's, a dependency's or the reporter's."""

import re
from functools import lru_cache
from typing import Literal

from tracetriage.judge.projects import Project
from tracetriage.lazy import pattern
from tracetriage.model.failure import Frame

Owner = Literal["own", "dependency", "reporter"]

# /usr/lib/python3/dist-packages/torch/nn/module.py   site-packages/ray-1.0-py3.7.egg/ray/worker.py
_INSTALLED = pattern(r".*(?:site|dist)-packages/(?:[^/]+\.egg/)?(?P<path>.+)")
_STANDARD_LIBRARY = pattern(
    r"(?i)/lib(?:64)?/python[\d.]*/|/(?:(?:python|\w*conda)\d*|envs/[^/]+)/lib/|^<frozen"
)
# People copy these from the repository and change them, or keep their own work beside them.
_NOT_THE_PACKAGE = pattern(r"(?i)(?:^|/)(?:examples?|demos?|samples?|tutorials?|models/research)/")
# widgets.min.js   widgets-ui.min.js   widgets@2.1.0
_BUNDLE = pattern(r"(?P<name>\w+)(?:(?:-\w+)?\.min\.js|@[\w.]+)")
_NAMESPACE = pattern(r"(?:\w+ )?(?:(?:org|com|io|ai)\.(?:apache\.|microsoft\.)?)?(\w+?)(?:::|\.|_)")


def owner(frame: Frame, project: Project) -> Owner:
    """Compiled code that is not the repository's counts as a dependency."""
    if own_path(frame, project) or _in_namespace(frame, project):
        return "own"
    file = (frame.file or "").replace("\\", "/")
    theirs = is_python(frame) and not (_INSTALLED.match(file) or _STANDARD_LIBRARY.search(file))
    return "reporter" if theirs else "dependency"


def is_python(frame: Frame) -> bool:
    """Whether the frame is in a Python file, a notebook's cell or the interactive prompt."""
    file = frame.file or ""
    return not frame.native and (file.endswith((".py", ".pyc", ".pyx", ">")) or file[:4] == "Cell")


def own_path(frame: Frame, project: Project) -> str | None:
    """The file from the package's folder down, such as `torch/nn/module.py`, if it is ours."""
    return _own_path(frame.file, is_python(frame), project.code) if frame.file else None


@lru_cache(maxsize=8192)
def _own_path(file: str, python: bool, code: tuple[str, ...]) -> str | None:
    file = re.sub(r"[\\/]+", "/", file)
    if installed := _INSTALLED.match(file):
        top = installed["path"].partition("/")[0].removesuffix(".py").lower()
        return installed["path"] if top in code else None
    if _STANDARD_LIBRARY.search(file) or "/third_party/" in file:
        return None
    # A checkout. The last folder of that name is the package: /src/vllm/vllm/config.py.
    parts = file.split("/")
    for index in range(len(parts) - 2, -1, -1):
        folder = parts[index].lower()
        if (
            folder in code
            or folder.rpartition("-")[0] in code
            or folder.partition("_")[0] in code[1:]
        ):
            path = "/".join(parts[index:])
            # ~/tensorflow/train.py is somebody's script in a folder named after what it uses.
            # In ~/widgets/src/widgets/ and ~/widgets/widgets_cli/ the name has come before.
            above = [part.lower() for part in parts[:index] if part not in ("src", "python")]
            doubled = bool(above) and above[-1].startswith(folder.partition("_")[0])
            script = python and index == len(parts) - 2 and not doubled
            return None if script or _NOT_THE_PACKAGE.search(path) else path
    bundle = _BUNDLE.fullmatch(parts[-1])
    return parts[-1] if bundle and bundle["name"].lower() in code else None


def _in_namespace(frame: Frame, project: Project) -> bool:
    """paddle::framework::Run, org.apache.mxnet.Model.fit, ggml_compute_forward."""
    if is_python(frame) or not frame.function:
        return False
    found = _NAMESPACE.match(frame.function)
    return bool(found and found[1].lower() in project.code)
