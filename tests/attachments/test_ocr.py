import io

import pytest
from PIL import Image, ImageDraw, ImageFont

from tracetriage.attachments import Limits, ocr, to_text
from tracetriage.errors import InputError

needs_engine = pytest.mark.skipif(not ocr.is_installed(), reason="the ocr extra is not installed")


def screenshot(text=""):
    image = Image.new("RGB", (520, 90), "#1e1e1e")
    font = ImageFont.load_default(20)
    ImageDraw.Draw(image).multiline_text((12, 12), text, "#dddddd", font, spacing=10)
    buffer = io.BytesIO()
    image.save(buffer, "PNG")
    return buffer.getvalue()


def test_without_the_extra_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setattr(ocr, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r"tracetriage\[ocr\]"):
        to_text(screenshot())


@needs_engine
def test_a_screenshot_is_read_line_by_line():
    text = "Loading the weights\nRuntimeError: CUDA out of memory"
    assert to_text(screenshot(text)).replace(" ", "") == text.replace(" ", "")


@needs_engine
@pytest.mark.parametrize(
    ("limits", "cause"),
    [
        (Limits(image_bytes=10), "limit of 10 bytes"),
        (Limits(pixels=1000), "limit of 1,000 pixels"),
        (Limits(ocr_seconds=0.001), "limit of 0.001 s"),
    ],
)
def test_an_image_past_a_limit_is_refused(limits, cause):
    with pytest.raises(InputError, match=cause):
        to_text(screenshot(), limits)


@needs_engine
def test_half_an_image_is_refused():
    with pytest.raises(InputError, match="damaged"):
        to_text(screenshot("some text")[:200])
