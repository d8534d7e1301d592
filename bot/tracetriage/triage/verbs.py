"""The `/triage` commands. A new one is an entry in `VERBS`."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import Connection

from tracetriage.model.thread import Thread
from tracetriage.reply.commands import MISTYPED, RUN
from tracetriage.reply.explain import explanation
from tracetriage.reply.words import words_for
from tracetriage.triage import effects
from tracetriage.triage.effects import Order
from tracetriage.triage.visit import Visit


@dataclass(frozen=True, slots=True)
class Verb:
    """One command. Parsing, permission, running it once and the reaction follow from this."""

    usage: str
    """Its last word may be `#N`, `TEXT` or `[WHY]`, for what follows the name."""
    en: str
    zh: str
    """With `en`, its line in the help."""
    effect: Callable[[Connection, Visit, Order], str | None] | None = None
    reply: Callable[[Visit, Thread], str] | None = None
    """The markdown of a comment in answer."""
    reporter_may: bool = False
    rereads: bool = False
    """Whether to read every attachment first, and to try the unreadable ones again."""
    teaches: bool = False
    """Whether it changes what the repository knows about a failure."""


def _help(visit: Visit, thread: Thread) -> str:
    words = words_for(visit.analysis, visit.settings)
    rows = (f"| `{verb.usage}` | {getattr(verb, words.language)} |" for verb in VERBS.values())
    return "\n".join([words.help_heading, "|---|---|", *rows])


VERBS: dict[str, Verb] = {
    RUN: Verb(
        "/triage",
        "Reads the issue again and answers. The reporter may use this one too.",
        "重新分析并回复。提问者也可以使用。",
        reporter_may=True,
        rereads=True,
    ),
    "explain": Verb(
        "/triage explain",
        "Lists the failures found, and why each signature and link was chosen.",
        "列出找到的报错，以及选用各条规则和链接的理由。",
        reply=lambda visit, thread: explanation(visit.analysis, thread, visit.settings),
        rereads=True,
    ),
    "wrong": Verb(
        "/triage wrong [WHY]",
        "Withdraws the diagnosis and its labels.",
        "撤回诊断及其标签。",
        effect=effects.wrong,
    ),
    "same": Verb(
        "/triage same #N",
        "Points later reports of this failure to issue N.",
        "以后遇到同样的报错，指向第 N 号 issue。",
        effect=effects.same,
        teaches=True,
    ),
    "learn": Verb(
        "/triage learn TEXT",
        "Answers this failure with TEXT from now on.",
        "以后遇到同样的报错，用 TEXT 回复。",
        effect=effects.learn,
        teaches=True,
    ),
    "forget": Verb(
        "/triage forget",
        "Undoes `learn` and `same` for this failure.",
        "撤销针对这个报错的 `learn` 和 `same`。",
        effect=effects.forget,
        teaches=True,
    ),
    "mute": Verb(
        "/triage mute",
        "Leaves this issue alone unless a maintainer asks.",
        "除非维护者要求，不再处理这个 issue。",
        effect=effects.mute,
    ),
    "unmute": Verb("/triage unmute", "Undoes `mute`.", "撤销 `mute`。", effect=effects.unmute),
    "help": Verb("/triage help", "Shows this table.", "显示这张表。", reply=_help),
}
USAGE = {name: verb.usage for name, verb in VERBS.items()}

_MISTYPED = Verb(
    "",
    "",
    "",
    effect=lambda _, __, order: "mistyped" if order.command.argument else "unknown",
    reporter_may=True,
)


def verb_of(order: Order) -> Verb:
    """A mistyped command's only effect is a hint."""
    return _MISTYPED if order.command.name == MISTYPED else VERBS[order.command.name]
