"""The text of the files and screenshots that reporters attach.

Importing this loads neither the HTTP client nor the OCR engine: `analyze` needs only `to_text`.
"""

from tracetriage.attachments.files import to_text
from tracetriage.attachments.limits import Limits
from tracetriage.attachments.links import Hosts, find_urls
from tracetriage.attachments.reader import Attachment, read_attachments

__all__ = ["Attachment", "Hosts", "Limits", "find_urls", "read_attachments", "to_text"]
