"""Errors of GNU ld, gold, lld, Apple's ld and MSVC's link, and of the dynamic loader."""

import re

from tracetriage.extract.formats.builds.steps import said_at
from tracetriage.extract.formats.scanning import Reader, before, is_raised
from tracetriage.lazy import pattern
from tracetriage.model.failure import Evidence, Failure

_TYPE = "LinkError"
# main.cc:(.text+0x41): undefined reference to `Net::run()'
_SYMBOL = r" (?:symbol )?[`'‘\"]?[\w$]"
_UNDEFINED = pattern(rf"undefined reference to(?={_SYMBOL})")
_DUPLICATE = pattern(rf"multiple definition of(?={_SYMBOL})")
_UNDEFINED_IN_CHINESE = pattern(r"对['‘](?P<symbol>[^\n]{1,900}?)['’]未定义的引用")
_BAD_INPUT = pattern(r"error adding symbols: ")
_QUOTED = pattern(r" (?:symbol )?[`'‘\"][^\n]{1,900}?['’\"`](?!\w)")
# Markdown takes the backticks of two such lines for a code span, and eats them.
_HALF_QUOTED = pattern(r" [\w$][^\n'`]{0,900}+'(?!\w)")
_RELOCATION = pattern(r"relocation (?:R_\w+ against |truncated to fit)")
_AFTER_FILE = pattern(r":\s\Z")
# /usr/bin/ld: cannot find -lcudart          ld.lld: error: undefined symbol: run
_LD = pattern(
    r"""(?x) ld(?:(?<!\wld)|-link)(?:64)?(?:\.(?:lld|gold|bfd|exe))?:[ ]
    (?:(?:fatal\ )?error:\ (?!ld\ returned|too\ many)
      | (?= cannot\ (?:find|open) | can't\ | (?:library|framework|file)\ (?:\S+\ )?not\ found
          | unknown\ option | unrecogni[sz]ed\ | final\ link\ failed
          | region\ | \d+\ duplicate\ symbol
          | in\ [^\n]{1,300}building\ for | building\ for ) )"""
)
# Undefined symbols for architecture arm64:
#   "_OBJC_CLASS_$_Net", referenced from:
_APPLE = pattern(r"Undefined symbols for architecture \w+:(?:\s+[\"“][^\n]{1,900}?[\"”])?")
# main.obj : error LNK2019: unresolved external symbol run referenced in function main
_MSVC = pattern(r"error (?P<code>LNK\d{4}) ?: *")
# ./main: error while loading shared libraries: libcudart.so.12: cannot open shared object file
_LOADER = pattern(r"error while loading shared libraries: ")
_LOOKUP = pattern(r"symbol lookup error: ")
# ./main: /lib/libc.so.6: version `GLIBC_2.34' not found (required by ./main)
_VERSION = pattern(r"version [`'‘]?[A-Z]\w{1,20}_[\d.]+['’]? not found")
_PROGRAM = pattern(r"(?<!\S)\S{1,300}: \S{1,300}\.so[\d.]*: \Z")
# dyld[4021]: Library not loaded: @rpath/libnet.dylib
_DYLD = pattern(r"dyld(?:\[\d+\])?: (?=Library not loaded|[Ss]ymbol not found)")


def _symbol(text: str, match: re.Match[str]) -> Failure | None:
    quoted = _QUOTED.match(text, match.end())
    printed = before(_AFTER_FILE, text, match.start(), 2)
    if not printed and not quoted:
        return None
    message, end = said_at(text, match.start())
    if match[0].endswith((" to", " of")):
        quoted = quoted or _HALF_QUOTED.match(text, match.end(), end)
    if quoted:
        message, end = text[match.start() : quoted.end()], quoted.end()
    evidence = Evidence.TRACE if printed else Evidence.LINE
    return Failure(_TYPE, message, start=match.start(), end=end, evidence=evidence)


def _symbol_in_chinese(text: str, match: re.Match[str]) -> Failure:
    message = f"undefined reference to `{match['symbol']}'"
    return Failure(_TYPE, message, start=match.start(), end=match.end())


def _ld(text: str, match: re.Match[str]) -> Failure:
    message, end = said_at(text, match.end())
    return Failure(_TYPE, message, start=match.start(), end=end)


def _apple(text: str, match: re.Match[str]) -> Failure:
    return Failure(_TYPE, " ".join(match[0].split()), start=match.start(), end=match.end())


def _msvc(text: str, match: re.Match[str]) -> Failure:
    message, end = said_at(text, match.end())
    return Failure(_TYPE, f"{match['code']}: {message}", start=match.start(), end=end)


def _loader(text: str, match: re.Match[str]) -> Failure:
    message, end = said_at(text, match.end() if match[0].startswith("dyld") else match.start())
    return Failure("LoaderError", message, start=match.start(), end=end)


def _version(text: str, match: re.Match[str]) -> Failure | None:
    program = before(_PROGRAM, text, match.start(), 600)
    if not program or is_raised(text, text.index(": ", program.start()) + 1):
        return None
    return _loader(text, match)


READERS: tuple[Reader, ...] = (
    ("undefined reference to", _UNDEFINED, _symbol),
    ("multiple definition of", _DUPLICATE, _symbol),
    *((f"relocation {word}", _RELOCATION, _symbol) for word in ("R_", "truncated")),
    *((f"{name}: ", _LD, _ld) for name in ("/ld", "-ld", "\nld", " ld", "lld", ".gold", "ld.exe")),
    *((clue, _LD, _ld) for clue in ("ld: error", "`ld: ", "lld-link: ")),
    ("未定义的引用", _UNDEFINED_IN_CHINESE, _symbol_in_chinese),
    ("error adding symbols: ", _BAD_INPUT, _symbol),
    ("Undefined symbols for", _APPLE, _apple),
    ("error LNK", _MSVC, _msvc),
    ("while loading shared libraries", _LOADER, _loader),
    ("symbol lookup error", _LOOKUP, _loader),
    ("not found (required by", _VERSION, _version),
    ("dyld", _DYLD, _loader),
)
TRIGGERS = tuple(clue for clue, _, _ in READERS)
