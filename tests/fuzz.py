"""Coverage-guided fuzzing of everything that reads a stranger's text. Not part of `make test`.

    python -m tests.fuzz {analysis,commands,signatures} CORPUS_FOLDER [libFuzzer options]

The folder is seeded on first use. A finding is saved in the working folder as crash-* or timeout-*.
"""

import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["tracetriage"]):
    from tracetriage.analysis import Context, analyse
    from tracetriage.diagnose import Library, builtin_library, dump_signatures, parse_signatures
    from tracetriage.errors import InputError
    from tracetriage.extract import extract
    from tracetriage.model.analysis import Report
    from tracetriage.redact import redact
    from tracetriage.reply import comment_for
    from tracetriage.reply.commands import MAX_COMMANDS, parse_commands
    from tracetriage.triage.verbs import USAGE

SIGNATURES = list(builtin_library())
EXAMPLES = [example for each in SIGNATURES for example in each.examples.match]


def analysis(text):
    result = analyse(Report(redact(text)), Context(repository="pytorch/pytorch"))
    for failure in result.failures:
        assert failure.type and failure.fingerprint and failure.count >= 1
        assert 0 <= failure.start <= failure.end <= len(result.text)
        assert failure.cause is None or 0 <= failure.cause < len(result.failures)
    assert len((comment_for(result) or "").encode()) < 65_536


def commands(text):
    assert len(parse_commands(text, USAGE)) <= MAX_COMMANDS
    quoted = "".join(f"> {line}\n" for line in text.replace("\r", "\n").split("\n"))
    assert not parse_commands(quoted, USAGE)


def signatures(text):
    try:
        file = parse_signatures(text, "own.yml")
    except InputError as error:
        assert str(error).startswith("own.yml")
        return
    library = Library((), file.signatures)
    for signature in file.signatures:
        for example in signature.examples.match:
            comment_for(analyse(Report(example), Context(library)))


SEEDS = {
    analysis: [*EXAMPLES, *(file.read_text() for file in Path("examples").glob("*.md"))],
    commands: [
        f"{before}{usage}\nthanks"
        for usage in USAGE.values()
        for before in ("", "```\nx\n```\n", "<details>\n\n", "- a\n\n  ", "<!-- x -->\r\n")
    ],
    signatures: [dump_signatures([each]) for each in SIGNATURES[::5]],
}


def main(name, corpus, *options):
    target = next(each for each in SEEDS if each.__name__ == name)
    Path(corpus).mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(SEEDS[target]):
        Path(corpus, f"seed-{number}").write_text(seed)
    # Formats are imported on first use, which must happen where they are instrumented.
    with atheris.instrument_imports(include=["tracetriage"]):
        extract(EXAMPLES[0])
    atheris.Setup(
        [name, corpus, "-timeout=10", *options], lambda b: target(b.decode(errors="replace"))
    )
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
