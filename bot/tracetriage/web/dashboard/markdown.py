"""The bot's markdown as HTML. A repository's signatures write some of it, so it is untrusted."""

import re
from collections.abc import Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup, escape

# What the bot's comments use. With no attributes, none of them can load or run anything.
_KEPT_TAG = re.compile(r"&lt;(/?(?:details|summary|sub|code|b|br))&gt;")
_MARKER = re.compile(r"\s*<!--[^<>]*-->\s*")


def _few_tags(_self: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    html = tokens[index].content
    return "" if _MARKER.fullmatch(html) else _KEPT_TAG.sub(r"<\1>", str(escape(html)))


def _link(self: RendererHTML, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    """On an Enterprise Server the comment's links name no host."""
    link = tokens[index]
    if (address := str(link.attrs["href"])).startswith("/"):
        link.attrs["href"] = env["host"] + address
    return self.renderToken(tokens, index, options, env)


_RENDERER = MarkdownIt("commonmark", {"breaks": True}).enable("table").disable("image")
_RENDERER.add_render_rule("html_block", _few_tags)
_RENDERER.add_render_rule("html_inline", _few_tags)
_RENDERER.add_render_rule("link_open", _link)
_CODE_SPANS = MarkdownIt("zero").enable(["backticks", "escape", "entity"])


def render_markdown(text: str, repository_url: str = "") -> Markup:
    """Much as GitHub shows it, without images and with all but a few tags left as text."""
    text = text.replace("> [!WARNING]\n", "> **Warning**\n")
    return Markup(_RENDERER.render(text, {"host": repository_url.rsplit("/", 2)[0]}))


def render_title(text: str) -> Markup:
    """One line with its code spans, fit to stand inside a link."""
    return Markup(_CODE_SPANS.renderInline(text))


def plain_title(text: str) -> str:
    """One line without its markup, for a chart or a list box."""
    return str(render_title(text).striptags())
