"""OpenCV's errors, where no C++ or Python exception carries them."""

import re

from tracetriage.extract.formats.native.stacks import placed
from tracetriage.extract.formats.scanning import PATH, before, format_of, is_raised, message_at
from tracetriage.lazy import pattern
from tracetriage.model.failure import Evidence, Failure

# OpenCV Error: Assertion failed (total > 0) in run, file /src/ocl.cpp, line 3060
_OLD = pattern(
    r"""(?x) OpenCV(?:\([\w.-]{1,30}\))?\ Error:\ (?P<message>(?s:.){1,800}?)
    \sin\s(?P<function>(?:(?!\sin\s).){0,300}?),\sfile\s(?P<file>[^,\n]{1,300}),\sline\s(?P<line>\d{1,7})"""
)
# OpenCV(4.2.0) /src/copy.cpp:1421: error: (-215:Assertion failed) top >= 0 in function 'pad'
_NEW = pattern(r"error: (?=\(-\d{1,3}[:)])")
_PLACE = pattern(
    rf"(?:OpenCV\([\w.-]+\) [^\n]{{0,80}}?)?(?<![^\s`])(?P<file>{PATH}):(?P<line>\d{{1,7}}): \Z"
)
_FUNCTION = pattern(r"\sin function '?(?P<function>[\w:~]+)'?")


def _old(text: str, match: re.Match[str]) -> Failure:
    # Printed before the exception is thrown, so a report of that exception says more.
    frames = placed(None, match["file"], match["line"], match["function"])
    start, end = match.span()
    return Failure(
        "cv::Exception", match["message"], frames, start=start, end=end, evidence=Evidence.LINE
    )


def _new(text: str, match: re.Match[str]) -> Failure | None:
    place = before(_PLACE, text, match.start())
    start = place.start() if place else match.start()
    if is_raised(text, start):
        return None
    message, end = message_at(text, match.end())
    function = _FUNCTION.search(text, match.end(), end)
    if function:
        message, end = text[match.end() : function.end()], function.end()
    file, line = place.groups() if place else (None, None)
    frames = placed(None, file, line, function["function"] if function else None)
    return Failure("cv::Exception", message, frames, start=start, end=end, evidence=Evidence.LINE)


FORMAT = format_of(
    "opencv",
    (("OpenCV", _OLD, _old), ("error: (-", _NEW, _new)),
    ("OpenCV Error", ") Error: ", "error: (-"),
)
