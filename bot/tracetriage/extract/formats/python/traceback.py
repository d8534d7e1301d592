"""The interpreter's own traceback."""

from collections.abc import Iterator

from tracetriage.extract.format import Format, pattern
from tracetriage.model.failure import Failure, Frame

_TOKEN = pattern(
    r"""(?mx)
    File\ "(?P<file>[^"\n]{1,400})",\ line\ (?P<line>\d{1,9})(?:,\ in\ (?P<function>[\w<>.]+))?
    | (?P<link>During\ handling\ of\ the\ above|The\ above\ exception\ was)
    | ^(?P<type>[\w.]{0,200}(?:Error|Exception|NotMet))(?::\ ?(?P<message>.*))?$
    """
)


def scan(text: str) -> Iterator[Failure]:
    """Each run of frames that ends in an error line."""
    frames: list[Frame] = []
    start, count, cause = 0, 0, None
    for token in _TOKEN.finditer(text):
        if token["file"]:
            start = start if frames else token.start()
            frames.append(Frame(token["function"], token["file"], int(token["line"])))
        elif token["link"]:
            cause = count - 1 if count else None
        else:
            span = {"start": start if frames else token.start(), "end": token.end()}
            message = token["message"] or ""
            yield Failure(token["type"], message, tuple(frames), cause=cause, **span)  # type: ignore[arg-type]
            frames, count, cause = [], count + 1, None


FORMAT = Format("python", ("Error", "Exception", "NotMet"), scan, refinable=True)
