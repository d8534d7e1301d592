import pytest

from tracetriage.reply.commands import parse_commands
from tracetriage.triage.verbs import USAGE


def understood(body):
    return [(command.name, command.argument) for command in parse_commands(body, USAGE)]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("/triage", [("run", "")]),
        ("Thanks.\r\n/Triage  Explain \r\nMore words.", [("explain", "")]),
        ("/triage wrong\n/triage same #12\n/triage wrong", [("wrong", ""), ("same", "12")]),
        ("/triage wrong, this is ours", [("wrong", "")]),
        ("/triage same as #12", [("same", "12")]),
        ("/triage learn Run `pip install x`.\nThanks", [("learn", "Run `pip install x`.")]),
        (
            "/triage learn\nRun:\n```\nx\n```\n/triage mute",
            [("learn", "Run:\n```\nx\n```\n/triage mute")],
        ),
        ("> quoted\n\n/triage mute", [("mute", "")]),
        ("<details>\n\nlog\n\n</details>\n\n/triage help", [("help", "")]),
        ("File x, in <module>\n/triage", [("run", "")]),
        ("- a list\n/triage", [("run", "")]),
    ],
)
def test_a_command_stands_on_any_line_of_its_own(body, expected):
    assert understood(body) == expected


@pytest.mark.parametrize(
    "body",
    [
        "please /triage",
        "`/triage`",
        "a `span\n/triage\nover lines`",
        "> /triage",
        "> a quote goes on\n/triage",
        "```\n/triage\n```",
        "~~~\n/triage",
        "    /triage",
        "<!--\n/triage\n-->",
        "words <!--\n/triage\n--> words",
        "<pre>\n\n/triage\n\n</pre>",
        "<details>\n\n/triage\n\n</details>",
        "<blockquote>\n\n/triage\n\n</blockquote>",
        "words <code>\n/triage\n</code>",
        "/triage/run.py",
        "/train model\n/trace on",
    ],
)
def test_quotes_code_html_and_paths_hold_no_command(body):
    assert understood(body) == []


@pytest.mark.parametrize(
    ("body", "usage"),
    [
        ("/triage explian", "/triage explain"),
        ("/traige", "/triage"),
        ("/triag wrong", "/triage wrong [WHY]"),
        ("/triage same", "/triage same #N"),
        ("/triage same other/repo#3", "/triage same #N"),
        ("/triage learn", "/triage learn TEXT"),
        ("/triage mute everything", "/triage mute"),
        ("/triage accepted", ""),
    ],
)
def test_a_mistyped_command_comes_with_what_was_probably_meant(body, usage):
    assert understood(body) == [("mistyped", usage)]


def test_one_comment_holds_at_most_five():
    assert len(parse_commands("\n".join(f"/triage same #{n}" for n in range(1, 99)), USAGE)) == 5
