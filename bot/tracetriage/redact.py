"""Remove keys, passwords and home-folder names from a text, and leave its traces readable.

One pass finds the literals that can begin a secret, and a pattern is tried only there.
"""

import re
import string
from collections.abc import Callable, Iterator
from functools import cache

from ahocorasick_rs import BytesAhoCorasick, Implementation

# Both are one word, so that a trace parses as it did before.
REMOVED = "REDACTED"
REMOVED_LIVE = "REDACTED_CREDENTIAL"

_WINDOW = 1 << 18
_LONGEST_LITERAL = 20

_Edit = tuple[int, int, str]
_Rule = Callable[[str, int], _Edit | None]
_compiled = cache(lambda pattern: re.compile(pattern, re.VERBOSE))

# A word begins here, or follows an escaped line break or a colour code.
_START = r"(?: (?<![A-Za-z0-9]) | (?<=\\[nrt]) | (?<=[0-9]m) )"

_ISSUED_KEYS = {
    ("ghp_", "gho_", "ghu_", "ghs_", "ghr_"): r"gh[pousr]_ \w{30,} (?: \.[\w-]{16,} )*",
    ("github_pat_",): r"github_pat_ \w{30,}",
    ("glpat-",): r"glpat- [\w-]{20,}",
    ("hf_",): r"hf_ [A-Za-z0-9]{34,40} (?!\w)",
    ("sk-",): r"sk- (?= [\w-]{0,60} [0-9A-Z] ) [\w-]{32,}",
    ("sk_live_", "rk_live_"): r"[sr]k_live_ [A-Za-z0-9]{20,}",
    ("gsk_",): r"gsk_ [A-Za-z0-9]{40,}",
    ("nvapi-",): r"nvapi- [\w-]{40,}",
    ("wandb_v1_",): r"wandb_v1_ [\w-]{30,}",
    ("akia", "asia"): r"A[KS]IA [0-9A-Z]{16} (?!\w)",
    ("ltai",): r"LTAI [A-Za-z0-9]{12,22} (?!\w)",
    ("aiza",): r"AIza [\w-]{35}",
    ("ya29.",): r"ya29\. [\w.-]{40,2048}",
    ("xox",): r"xox[abeprs]- [\w-]{20,}",
    ("pypi-ag",): r"pypi-Ag [\w-]{50,}",
    ("npm_",): r"npm_ [A-Za-z0-9]{36} (?!\w)",
    ("dckr_pat_",): r"dckr_pat_ [\w-]{20,}",
}
_ISSUED = " | ".join(_ISSUED_KEYS.values())

# -----BEGIN RSA PRIVATE KEY-----\nMIIEow…, whether or not the paste reaches its last line
_PRIVATE_KEY = r"""
    PRIVATE\ KEY (?:\ BLOCK)? ----- (?: \s | \\[nr] ){1,80}+
    (?: (?: Proc-Type | DEK-Info ): [^\n\\]{1,80} (?: \s | \\[nr] ){1,80}+ )*+
    (?P<value> [A-Za-z0-9+/=]{40,}+
        (?: (?: \s | \\[nr] ){1,80}+
            (?: [A-Za-z0-9+/=]{40,}+
              | [A-Za-z0-9+/=]++ (?= (?: \s | \\[nr] ){0,80}+ -----END ) ) )*+ )
"""
# eyJhbGciOi….eyJzdWIi….SflKxwRJ
_JWT = _START + r"(?P<value> eyJ [\w-]{8,400}+ \. eyJ [\w-]{8,8000}+ \. [\w-]*+ )"
# Authorization: Bearer 3f9a…
_BEARER = r"""(?i: bearer | authorization ["']? [:=] \ ? ["']? (?: basic | token ) ) \ {1,3}
    (?P<value> [A-Za-z0-9_.~+/-]{8,}+ ={0,2} )"""
# postgres://ada:hunter2@db/app    https://3f9a…@host/
_URL_PASSWORD = r"""://
    (?: [^\s/:"'<>]{0,100}+ : | (?= [A-Za-z]{0,40}+ [0-9] ) (?= [A-Za-z0-9]{20,200} @ ) )
    (?P<value> [^\s/"'<>]{1,400} ) @ (?= [\w\[] )"""
# https://bucket/file?X-Amz-Signature=3f9a…
_URL_SIGNATURE = r"(?<=[?&;-]) (?i: signature | sig ) = (?P<value> [\w%+/~-]{20,}+ )"
# --api-key VALUE    HF_TOKEN=VALUE    "password": "VALUE"    os.environ['API_KEY'] = 'VALUE'
_NAMED_VALUE = r"""
    (?P<name> (?i: api[-_\ ]?key | (?: access | secret | private | account )[-_]?key | _key
                 | secret | token | passw(?:or)?d ) )
    (?: (?: \\?["'] \]? )? \ {0,3} (?P<sign> [=:] ) \ {0,3} \[? | ["'],\ ? (?=["']) | \ {1,3} )
    (?: \\? (?P<quote> ["'] ) (?P<quoted> [^"'\\\n]{3,4000}+ ) \\? (?P=quote)
      | (?P<bare> [^\s"'`\\,;&=:()\[\]{}<>]{3,}+ ={0,2} ) )
"""
_NAME_CHARACTERS = string.ascii_letters + string.digits + "_-"
_PLACEHOLDER = r"""(?i) [$%<{*~/.-] | (?: none | null | true | false | empty | all | str | \d{1,3} )
    \** \Z
    | redacted | your | x{3} | .{0,12} (?: \*{3} | \.{3} )"""

# /home/ada/train.py    /mnt/c/Users/Ada Lovelace/x    C:\\Users\\ada
_HOME = r"""(?: /home/ | /Users/ | (?i: \\users\\{1,4} ) | (?<=:) /users/ )
    (?: (?P<folder> \w [\w.@$~-]{0,63}+ (?: \ [A-Z][\w.-]{0,30}+ ){0,2} ) (?= [/\\] )
      | (?P<last> \w [\w-]{0,63}+ ) (?! \.\w ) )"""
_NOBODYS_HOMES = {"user", "ubuntu", "runner", "conda", "linuxbrew", "aistudio", "shared", "public"}
_IN_URL = re.compile(r"https?://[^\s\"'<>]*\Z")


def redact(text: str) -> str:
    """The text without its secrets. Redacting it again changes nothing."""
    pieces: list[str] = []
    done = 0
    for rule, at in _candidates(text):
        if at >= done and (edit := rule(text, at)):
            start, end, replacement = edit
            pieces += text[done:start], replacement
            done = end
    return "".join([*pieces, text[done:]])


def had_live_key(redacted: str) -> bool:
    """Whether something that looked like a working key was removed from this text."""
    return REMOVED_LIVE in redacted


def _candidates(text: str) -> Iterator[tuple[_Rule, int]]:
    """A window at a time, since a list of every match can be fifty times the size of the text."""
    finder, rules = _rules()
    for start in range(0, len(text), _WINDOW):
        # One byte for each character, so that the offsets hold in the text.
        window = text[start : start + _WINDOW + _LONGEST_LITERAL].encode("ascii", "replace").lower()
        for literal, at, _ in finder.find_matches_as_indexes(window, overlapping=True):
            if at < _WINDOW:
                yield rules[literal], start + at


def _is_sample(value: str) -> bool:
    is_thin = len(value) < 16 or len(set(value)) < 10
    return is_thin or bool(re.search(r"(?i)example|x{5}|abcdef|123456|\s|[-_]key[-_]", value))


def _looks_random(value: str) -> bool:
    """Whether a machine made this up. Names and paths seldom turn between kinds of character."""
    turns = re.findall(r"[0-9](?=[A-Za-z])|[A-Za-z](?=[0-9])|[a-z](?=[A-Z])", value[:200])
    return len(turns) * 7 >= len(value[:200]) and not _is_sample(value)


def _mark(value: str) -> str:
    return REMOVED_LIVE if _looks_random(value) else REMOVED


def _mark_issued(value: str) -> str:
    return REMOVED if _is_sample(value) else REMOVED_LIVE


def _value_rule(pattern: str, mark: Callable[[str], str | None] = _mark) -> _Rule:
    def rule(text: str, at: int) -> _Edit | None:
        found = _compiled(pattern).match(text, at)
        if not found or _compiled(_PLACEHOLDER).match(found["value"]):
            return None
        replacement = mark(found["value"])
        return (*found.span("value"), replacement) if replacement else None

    return rule


def _mark_bearer(value: str) -> str | None:
    is_prose = value.rstrip(".").isalpha() and value[1:].islower()
    return None if is_prose else _mark(value)


def _named_value(text: str, at: int) -> _Edit | None:
    """Source lines say `password=password` and tokenizers `eos_token='</s>'`: those must stay."""
    found = _compiled(_NAMED_VALUE).match(text, at)
    if not found:
        return None
    group = "quoted" if found["quote"] else "bare"
    value, name = found[group], found["name"]
    if _compiled(_PLACEHOLDER).match(value) and not (value[0] == "/" and _looks_random(value)):
        return None
    if _compiled(_ISSUED).fullmatch(value):
        return (*found.span(group), _mark_issued(value))
    before = text[max(at - 40, 0) : at]
    outside = before.rstrip(_NAME_CHARACTERS)
    whole_name = before[len(outside) :] + name
    is_flag = whole_name.startswith("--") or whole_name == "-password"
    is_variable = whole_name.isupper() and not text[found.start(group) - 1].isspace()
    if not (found["sign"] or is_flag) or (name == "_key" and not is_flag):
        return None
    if name.lower() in ("token", "_key"):
        is_ours = re.search(r"(?i)(?:^--|auth|access|api|hf|hub|bot)[-_]?token", whole_name)
        if not is_ours and not _looks_random(value):
            return None
    is_code = not found["quote"] and re.fullmatch(r"[A-Za-z_]+|[A-Za-z_]\w*(\.\w+)+|\W.*", value)
    if is_code and not (is_flag or is_variable or _looks_random(value)):
        return None
    # Tokens in addresses and forms expire by themselves, and most `…_KEY` variables are no secret.
    is_minor = name == "_KEY" or outside.endswith(("?", "&")) or "srf" in whole_name.lower()
    return (*found.span(group), REMOVED if is_minor else _mark(value))


def _home(text: str, at: int) -> _Edit | None:
    found = _compiled(_HOME).match(text, at)
    if not found or _IN_URL.search(text, max(at - 100, 0), at):
        return None
    group = "folder" if found["folder"] else "last"
    if found[group].lower() in _NOBODYS_HOMES:
        return None
    # The length stays, since wrapped lines are known by their width. So do a space and a non-ASCII
    # letter, which are themselves the cause of some failures.
    masked = "".join(c if c == " " else "x" if c.isascii() else "某" for c in found[group])
    return (*found.span(group), masked)


@cache
def _rules() -> tuple[BytesAhoCorasick, list[_Rule]]:
    by_literals: dict[tuple[str, ...], _Rule] = {
        literals: _value_rule(f"{_START} (?P<value> (?a: {pattern} ) )", _mark_issued)
        for literals, pattern in _ISSUED_KEYS.items()
    }
    names = "apikey api_key api-key accesskey secretkey privatekey accountkey _key secret token"
    compounds = [f"{word}{gap}key" for word in ("access", "secret", "private") for gap in "-_"]
    # With what must follow a name, so that a log full of "tokens/s" costs nothing.
    every_name = *names.split(), *compounds, "api key", "password", "passwd"
    named = tuple(name + follower for name in every_name for follower in "=: \"'\\")
    by_literals |= {
        ("private key",): _value_rule(_PRIVATE_KEY, lambda _: REMOVED_LIVE),
        ("eyj",): _value_rule(_JWT, lambda _: REMOVED),
        ("bearer ", "authorization"): _value_rule(_BEARER, _mark_bearer),
        ("://",): _value_rule(_URL_PASSWORD),
        ("signature=", "sig="): _value_rule(_URL_SIGNATURE, lambda _: REMOVED),
        named: _named_value,
        ("/home/", "/users/", "\\users\\"): _home,
    }
    rules = {literal: rule for literals, rule in by_literals.items() for literal in literals}
    finder = BytesAhoCorasick([each.encode() for each in rules], implementation=Implementation.DFA)
    return finder, list(rules.values())
