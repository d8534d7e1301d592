"""A process that died with no report: only the shell's or the launcher's notice is left."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tracetriage.extract.format import Format
from tracetriage.extract.formats.native import signals
from tracetriage.extract.formats.scanning import before, read_each
from tracetriage.lazy import pattern
from tracetriage.model.failure import Evidence, Failure

_SHELL_WORDS = (
    "Segmentation fault",
    "segmentation fault",
    "Segmentation Fault",
    "Illegal instruction",
    "illegal hardware instruction",
    "Bus error",
    "bus error",
    "Floating point exception",
    "floating point exception",
    "Trace/breakpoint trap",
    "Abort trap",
    "Aborted",
    "Killed",
    " abort  ",
    " abort (core dumped)",
    " killed  ",
    "段错误",
    "非法指令",
    "总线错误",
    "浮点数例外",
    "已放弃",
    "已杀死",
)
# Only a shell adds these, so they count even in the middle of a sentence.
_SHELL_SUFFIX = (
    r"(?P<suffix> {0,8}\((?:core dumped|核心已转储|吐核)\)|: (?:4|6|8|9|10|11)\b(?![.:]\d))?"
)
# run.sh: line 27:  9034 Aborted          [1]    70124 abort      ./main          zsh: killed
_JOB = pattern(r"(?:(?::|\[\d+\] *[+-]?) +\d{1,7}|zsh:|\[\d+\][+-]|\*\*\* \[[^\]\n]{1,28}\]) *\Z")
_LINE_START = pattern(r"(?m)(?:^[\s`*>]*|(?:it/s|s/it)\] *)\Z")
_LINE_END = pattern(r"(?m)[ *]*(?:`|$)")

# Process finished with exit code -1073741819 (0xC0000005)          failed (exitcode: -9)
_NUMBER = r"[ :=]{1,6}(?P<code>-?\d{1,10}|0x[cC][0-9a-fA-F]{7})\b(?![.,]\d)"
_CODE_TAIL = r"(?: \((?:0x\w{8}|interrupted by signal [^)\n]{1,30})\)|\) local_rank: \d+)?"
_CODE_WORDS = ("xit code", "xit Code", "xitcode", "xit status", "eturn code", "xited with code")
_LEAD = pattern(
    r"""(?x) (?: (?:Process\ finished|exits|exited|failed|terminated|died)(?:\ with\ |\ \(|,\ )
               | returned\ non-zero\  )? \w? \Z"""
)
# terminated by signal SIGSEGV          Signal 9 (SIGKILL) received          (signal: 11, SIGSEGV:
_BY_NAME = pattern(rf"(?P<signal>{signals.FATAL})(?:\)(?: received by PID \d+)?|: \d+>)?")
_NAME_LEAD = pattern(
    r"""(?x) (?: (?:terminated|killed|exited|died)\ (?:with|by|due\ to)\ (?:signal:?\ |<Signals\.)
               | (?:[Ss]ignal|si_signo:|status\ of)\ \d+\ ?\( | \(signal:\ \d+,\  ) \Z"""
)
_BY_NUMBER = pattern(r"signal:? (?P<number>\d\d?)\b(?: \([A-Z][a-z ]{1,30}\))?")
_NUMBER_LEAD = pattern(r"(?:(?:terminated|killed|exited|abnormally) (?:with|by|on|due to) |\()\Z")
# Reason: OOMKilled          Out of memory: Killed process 4021 (python)
_OOM_KILLED = pattern(r"OOMKilled(?:(?<=: OOMKilled)|(?<=  OOMKilled)|\"?: true)")
_OOM_KILLER = pattern(r"ut of memory: Kill(?:ed)? process \d+(?: \([^)\n]{1,40}\))?")
_OOM_SLURM = pattern(r"Detected \d+ oom[-_]kill event")
# serve[4296]: segfault at 7fff5a ip 00007f3c sp 00007ffd error 4          (the kernel's log)
_DMESG = pattern(r"segfault at [0-9a-f]+ ip [0-9a-f]+")
_NOTICES_KEPT = 4


def _notice(name: str | None, text: str, start: int, end: int) -> Failure | None:
    if not name:
        return None
    return Failure(name, text[start:end].strip(), start=start, end=end, evidence=Evidence.EXIT)


def _shell(text: str, match: re.Match[str]) -> Failure | None:
    start, end = match.span()
    alone = _LINE_END.match(text, end, end + 80) and before(_LINE_START, text, start, 80)
    if match["suffix"] or alone or before(_JOB, text, start, 40):
        return _notice(signals.described(match[0]), text, start, end)
    return None


def _code(text: str, match: re.Match[str]) -> Failure | None:
    code = int(match["code"], 16 if "x" in match["code"] else 10)
    lead = before(_LEAD, text, match.start(), 40)
    return _notice(signals.from_exit_code(code), text, (lead or match).start(), match.end())


def _by_name(text: str, match: re.Match[str]) -> Failure | None:
    lead = before(_NAME_LEAD, text, match.start(), 40)
    return lead and _notice(match["signal"], text, lead.start(), match.end())


def _by_number(text: str, match: re.Match[str]) -> Failure | None:
    lead = before(_NUMBER_LEAD, text, match.start(), 40)
    return lead and _notice(signals.numbered(int(match["number"])), text, lead.start(), match.end())


def _out_of_memory(text: str, match: re.Match[str]) -> Failure | None:
    return _notice("SIGKILL", text, match.start() - match[0].startswith("ut"), match.end())


def _kernel_log(text: str, match: re.Match[str]) -> Failure | None:
    return _notice("SIGSEGV", text, *match.span())


_READERS = (
    *(
        (words, pattern(words.partition(" (")[0].rstrip() + _SHELL_SUFFIX), _shell)
        for words in _SHELL_WORDS
    ),
    *((words, pattern(words + _NUMBER + _CODE_TAIL), _code) for words in _CODE_WORDS),
    ("SIG", _BY_NAME, _by_name),
    ("signal", _BY_NUMBER, _by_number),
    ("segfault at ", _DMESG, _kernel_log),
    ("OOMKilled", _OOM_KILLED, _out_of_memory),
    ("ut of memory: Kill", _OOM_KILLER, _out_of_memory),
    ("kill event", _OOM_SLURM, _out_of_memory),
)


def scan(text: str) -> Iterator[Failure]:
    """One failure for each signal: launcher, shell and kernel all tell of the same death."""
    notices: dict[str, list[Failure]] = {}
    for notice in read_each(text, _READERS):
        notices.setdefault(notice.type, []).append(notice)
    for same in notices.values():
        wordings = list(dict.fromkeys(notice.message for notice in same))
        yield replace(same[0], message="\n".join(wordings[:_NOTICES_KEPT]))


FORMAT = Format(
    "exit",
    (
        *_SHELL_WORDS,
        *(f"{words}{gap}" for words in _CODE_WORDS for gap in (" ", ":", "=")),
        *(f"{lead} signal" for lead in ("with", "by", "on", "due to")),
        "(signal: ",
        "<Signals.",
        ") received by PID",
        *(f"(SIG{name})" for name in ("SEGV", "ABRT", "ILL", "BUS", "FPE")),
        "kill event",
        "segfault at ",
        "ut of memory: Kill",
    ),
    scan,
)
