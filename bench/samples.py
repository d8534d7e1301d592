"""Random issues with what the bot would have said, written out to be read against their threads.

`python -m bench.samples DATA FOLDER SEED` writes one file for each sample. A checksum splits every
history in two: `--development` draws from the half that may be read while rules are changed, and a
measurement draws from the other. Projects take turns, so that the largest does not swamp a sample.
Small projects then give the same issues for any seed: `--skip FOLDER` leaves out an earlier draw.
"""

import argparse
import hashlib
import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from itertools import chain, zip_longest
from pathlib import Path

from tracetriage.history import read_history
from tracetriage.parallel import workers_for
from tracetriage.replay import Outcome, replay

Drawn = tuple[str, Outcome]

# The other histories with threads hold only confirmed bugs, which flatters "possibly a bug here".
UNFILTERED = "tensorflow/tensorflow"
_HEADING = re.compile(r"(?m)^## \d+\. (\S+) (\d+):")
_NUMBER = re.compile(r"(?i)\d\.\d|version|版本|\b(?:master|nightly|build|commit)\b")


def has_ending(outcome: Outcome) -> bool:
    return outcome.issue.state == "closed" and bool(outcome.issue.comments)


def has_cause(outcome: Outcome) -> bool:
    return any(each in outcome.analysis.diagnoses for each in outcome.diagnoses)


# By name: the size, and who may be drawn. Of `versions`, the first 100 that state one count.
SAMPLES: dict[str, tuple[int, Callable[[str, Outcome], bool]]] = {
    "issues": (100, lambda _, o: has_ending(o)),
    "bugs": (50, lambda _, o: has_ending(o) and o.suspects_a_bug),
    "bugs-unfiltered": (30, lambda p, o: p == UNFILTERED and has_ending(o) and o.suspects_a_bug),
    "causes": (100, lambda _, o: has_ending(o) and has_cause(o)),
    "versions": (250, lambda _, o: True),
}


def checksum(*parts: object) -> bytes:
    return hashlib.sha256(repr(parts).encode()).digest()


def is_development(project: str, number: int) -> bool:
    return checksum(project, number)[0] % 2 == 0


def draw(name: str, outcomes: Mapping[str, Sequence[Outcome]], seed: int) -> list[Drawn]:
    """An issue's rank depends on no other issue, so a changed rule leaves most of a sample."""
    size, fits = SAMPLES[name]
    queues = [
        sorted(
            ((project, each) for each in outcomes[project] if fits(project, each)),
            key=lambda drawn: checksum(seed, name, drawn[0], drawn[1].issue.number),
        )
        for project in sorted(outcomes, key=lambda project: checksum(seed, name, project))
    ]
    return [drawn for drawn in chain(*zip_longest(*queues)) if drawn][:size]


def brief(text: str, limit: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else f"{text[: limit * 2 // 3]} […] {text[-limit // 3 :]}"


def with_thread(outcome: Outcome) -> Iterator[str]:
    """The failure, our words and labels, and the start and end of the thread."""
    issue, root = outcome.issue, outcome.analysis.root_failure
    assert root
    yield f"labelled: {', '.join(issue.labels)}"
    yield f"error: {root.type}: {brief(root.message, 240)}"
    for frame in root.frames[-2:]:
        place = f"{(frame.file or '')[-60:]} {(frame.function or '')[:60]}"
        yield f"  at {place}: {(frame.source or '')[:80]}"
    said = re.split("<details>|<sub>", outcome.comment or "nothing")[0]
    said = re.sub(r"\(https://\S+\)", "", said)
    yield f"BOT {[each.signature for each in outcome.diagnoses]} {list(outcome.labels)}"
    yield from (f"  | {brief(line, 220)}" for line in said.splitlines() if line)
    comments = issue.comments
    for comment in comments if len(comments) <= 6 else (*comments[:2], *comments[-4:]):
        yield f"  > {brief(comment.body, 300)}"


def without_answer(outcome: Outcome) -> Iterator[str]:
    """Every line that could state a version, chosen without the code that is being measured."""
    lines = [line for line in outcome.issue.body.splitlines() if line.strip()]
    kept = (
        brief(line, 200)
        for before, line in zip(["", *lines], lines, strict=False)
        if _NUMBER.search(line) or "version" in before.lower()
    )
    yield from dict.fromkeys(kept)


def written(sample: Iterable[Drawn], lines: Callable[[Outcome], Iterable[str]]) -> str:
    return "\n".join(
        "\n".join([f"## {n}. {project} {each.issue.number}: {each.issue.title}", *lines(each), ""])
        for n, (project, each) in enumerate(sample, 1)
    )


def write(outcomes: Mapping[str, Sequence[Outcome]], folder: Path, seed: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in SAMPLES:
        sample = draw(name, outcomes, seed)
        lines = without_answer if name == "versions" else with_thread
        (folder / f"{name}.txt").write_text(written(sample, lines))
        if name == "versions":
            answers = written(sample, lambda each: [str(each.analysis.judgement.version)])
            (folder / "versions-answers.txt").write_text(answers)
        print(f"{name}: {len(sample)} from {len({project for project, _ in sample})} projects")


def drawn_in(folder: Path) -> set[tuple[str, int]]:
    text = "\n".join(file.read_text() for file in folder.glob("*.txt"))
    return {(project, int(number)) for project, number in _HEADING.findall(text)}


def failing(
    shared: Path, development: bool, skipped: Container[tuple[str, int]]
) -> dict[str, list[Outcome]]:
    """By project, the outcomes of one half's issues in which a failure is found."""
    outcomes = {}
    for file in sorted((shared / "history").glob("*.jsonl.gz")):
        history = read_history(file)
        project = history.repository.full_name
        outcomes[project] = [
            each
            for each in replay(history, workers=workers_for(history.count or 0))
            if each.analysis.root_failure
            and is_development(project, each.issue.number) == development
            and (project, each.issue.number) not in skipped
        ]
    return outcomes


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("seed", type=int)
    parser.add_argument("--development", action="store_true")
    parser.add_argument("--skip", type=Path)
    arguments = parser.parse_args()
    skipped = drawn_in(arguments.skip) if arguments.skip else ()
    write(failing(arguments.data, arguments.development, skipped), arguments.folder, arguments.seed)
