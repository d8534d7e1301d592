"""Which addresses are GitHub's attachments, and where an issue links to them."""

import re
from urllib.parse import unquote, urlsplit

from tracetriage.lazy import pattern

_SEGMENT = r"(?!\.\.?(?![\w.%+~-]))[\w.%+~-]{1,1000}"
_ID = r"[0-9A-Fa-f-]{1,40}"
_UPLOAD_PATH = rf"""(?x:
    /user-attachments/(?: assets/{_ID} | files/\d+/{_SEGMENT} )
  | /storage/user/\d+/(?:repository/\d+/)?files/{_ID}
  | /{_SEGMENT}/{_SEGMENT}/(?: assets/\d+/{_ID} | files/\d+/{_SEGMENT} )
)"""
_OLD_IMAGES = rf"https://user-images\.githubusercontent\.com/\d+/{_SEGMENT}"
_STORAGE = (
    "https://objects.githubusercontent.com/",
    "https://private-user-images.githubusercontent.com/",
    "https://github-production-user-asset-6210df.s3.amazonaws.com/",
)
_HTML_COMMENT = r"<!--(?s:.*?)(?:-->|\Z)"
_UNREAD_KIND = pattern(
    r"\.(?:pdf|docx?|pptx?|xlsx?|od[tspgf]|mp4|mov|webm|mp3|wav|svg|bmp|tiff?|csv|tsv|jsonc?"
    r"|ipynb|py|c|cpp|cs|java|js|ts|sh|patch|html?|xml|ya?ml|dmp|cpuprofile)$",
    re.I,
)


class Hosts:
    """The addresses at which one GitHub, given by its web address, serves uploads."""

    def __init__(self, web_url: str = "https://github.com") -> None:
        web = urlsplit(web_url.lower())
        origin = f"{web.scheme}://{web.netloc}"
        if origin == "https://github.com":
            images = _OLD_IMAGES
            self._storage: tuple[str, ...] = _STORAGE
        else:
            # Enterprise Server, with subdomain isolation and without.
            media = f"{web.scheme}://media.{web.netloc}"
            images = rf"{re.escape(media)}/user/\d+/files/{_ID}"
            self._storage = (f"{media}/", f"{origin}/storage/")
        self.link = rf"{re.escape(origin)}{_UPLOAD_PATH}|{images}"
        """The pattern of an address that an issue may link."""

    def allows(self, url: str) -> bool:
        """Whether we may request `url`, as a link or as the target of a redirect."""
        address = url.partition("?")[0]
        if "/.." in unquote(address):
            return False
        return address.startswith(self._storage) or bool(re.fullmatch(self.link, address))


def find_urls(markdown: str, hosts: Hosts) -> tuple[str, ...]:
    """The attachments that may hold a trace, each once, in order: linked, embedded or bare."""
    # An issue template's own pictures stand in HTML comments.
    found = re.finditer(rf"{_HTML_COMMENT}|(?P<url>{hosts.link})", markdown)
    urls = (match["url"].rstrip(".") for match in found if match["url"])
    return tuple(dict.fromkeys(url for url in urls if not _UNREAD_KIND.search(url)))
