"""A function's name, from a symbol as debuggers and stack dumps print it."""

from functools import lru_cache

from tracetriage.lazy import pattern

_SYMBOL_CHARS = 3000
_ASIDE = pattern(
    r"\(anonymous namespace\)::|\[abi:\w+\]|^(?:non-)?virtual thunk to "
    r"|\{lambda\(.{0,300}?\)#\d+\}::"
)
_OPERATOR = pattern(r"operator ?(?:\(\)|\[\]|<<=?|>>=?|->|[-+*/<>=!]=?|new\b|delete\b)")
_ANGLE = pattern(r"[<>]")
_NAME = r"[A-Za-z_~][\w$~]*+(?:(?:::|\.)[\w$~]++)*+"
# std::string paddle::GetString(char const*)
_AFTER_RETURN_TYPE = pattern(rf"(?:[\w:]++[*&]*+ ++){{0,5}}({_NAME})\(")
_FIRST_WORD = pattern(rf"{_NAME}|[-+]\[\w+ [\w:]+\]")
# Markdown eats the underscore of some.
_MANGLED = pattern(r"_{0,2}Z(?=[ZNL\d]|St)Z*N?[KVL]*(?P<std>St)?")
_MANGLED_PART = pattern(r"L?(?P<length>\d{1,3})|(?P<special>[CD])[0-3]")
_TEMPLATE_TOKEN = pattern(
    r"L[a-z]n?\d+E|[ST][0-9A-Z]{0,2}_|(?P<length>\d{1,3})|(?P<opens>[INJFXL])|\w"
)
_NOT_A_NAME = pattern(r"\.(?:so|dylib|dll|exe)\b|unnamed_symbol|^(?:_?_?unknown|None|Unknown)$")
# rustc ends a symbol with a hash; its early versions added a version and numbered the closures.
_RUST_SUFFIX = pattern(r"::(?:h[0-9a-f]{16}|h\d{15}|_[0-9a-f]{12}).*|(?:::(?:closure|fn))?\.\d+$")
_RUST_ESCAPES = {"$LT$": "<", "$GT$": ">", "$u{20}": " ", "$u20$": " ", "$C$": ",", "$RF$": "&"}
_MODULE = pattern(r"\A\w{1,60}!(?=\w)")


def function_name(symbol: str) -> str | None:
    """The qualified name that `symbol` starts with, without types, templates or arguments."""
    return _function_name(symbol[:_SYMBOL_CHARS])


@lru_cache(maxsize=1024)
def _function_name(symbol: str) -> str | None:
    symbol = _MODULE.sub("", unescaped(symbol))
    name = _demangled(symbol) or _plain(symbol)
    if not name or _NOT_A_NAME.search(name):
        return None
    return without_hash(name)


def unescaped(symbol: str) -> str:
    """A Rust symbol with the punctuation that the linker would not take put back."""
    if "$" in symbol:
        for escape, character in _RUST_ESCAPES.items():
            symbol = symbol.replace(escape, character)
    return symbol


def without_hash(name: str) -> str:
    """A Rust symbol without the parts that change with each build."""
    return _RUST_SUFFIX.sub("", name)


def _plain(symbol: str) -> str | None:
    symbol = _ASIDE.sub("", symbol)
    # An operator's brackets would be taken for a template or for the arguments.
    operator = _OPERATOR.search(symbol)
    if operator:
        symbol = _OPERATOR.sub("operator", symbol)
    symbol = _without_templates(symbol)
    if found := _AFTER_RETURN_TYPE.match(symbol):
        name = found[1]
    elif found := _FIRST_WORD.match(symbol):
        name = found[0]
    else:
        return None
    if operator and name.rpartition("::")[2] == "operator":
        return name.removesuffix("operator") + operator[0]
    return name


def _without_templates(symbol: str) -> str:
    kept, depth, start = [], 0, 0
    for angle in _ANGLE.finditer(symbol):
        if angle[0] == "<":
            if not depth:
                kept.append(symbol[start : angle.start()])
            depth += 1
        elif depth:
            depth, start = depth - 1, angle.end()
    if depth:
        return "".join(kept) + "("  # cut short: still, what came before was the name
    return "".join(kept) + symbol[start:] if not symbol.startswith("<") else ""


def _demangled(symbol: str) -> str | None:
    """The names of an Itanium C++ symbol, without templates and arguments."""
    head = _MANGLED.match(symbol)
    if not head:
        return None
    parts = ["std"] if head["std"] else []
    at = head.end()
    while part := _MANGLED_PART.match(symbol, at):
        if part["special"]:
            parts += [("~" if part["special"] == "D" else "") + name for name in parts[-1:]]
            break
        at = part.end() + int(part["length"])
        parts.append(symbol[part.end() : at])
        if "N" not in head[0]:
            break
        if symbol.startswith("I", at):
            at = _past_template(symbol, at)
    return "::".join(part for part in parts if not part.startswith("_GLOBAL__N")) or None


def _past_template(symbol: str, at: int) -> int:
    """Where the mangled template arguments that open at `at` end."""
    depth = 0
    while token := _TEMPLATE_TOKEN.match(symbol, at):
        at = token.end() + int(token["length"] or 0)
        depth += bool(token["opens"]) - (token[0] == "E")
        if not depth:
            break
    return at
