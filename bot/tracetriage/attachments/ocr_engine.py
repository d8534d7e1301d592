"""The OCR child process: an image on standard input, one line of JSON on standard output."""

import io
import json
import sys
from importlib.resources import files
from typing import Any

from PIL import Image, ImageOps

from tracetriage.errors import InputError


def decode(data: bytes, max_pixels: int) -> Image.Image:
    """The image's pixels. The engine never sees the file, so its own decoders never run."""
    Image.MAX_IMAGE_PIXELS = None  # Our own limit is checked below, from the header.
    try:
        image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP"))
        if image.width * image.height > max_pixels:
            raise InputError(f"the image has more than the limit of {max_pixels:,} pixels")
        return ImageOps.exif_transpose(image).convert("RGB")
    except (OSError, SyntaxError, ValueError) as error:
        raise InputError("the image is damaged or cut short") from error


def recognise(image: Image.Image) -> list[tuple[str, float, float, float, float]]:
    """Each run of text with its left, top, right and bottom."""
    from rapidocr import RapidOCR  # Takes a second, which a refused image should not cost.

    engine = RapidOCR(
        params={
            # Given no path, the engine downloads a model that it misses.
            "Det.model_path": _model("det"),
            "Cls.model_path": _model("cls"),
            "Rec.model_path": _model("rec"),
            # Screenshots are upright, and the classifier turns some lines of code upside down.
            "Global.use_cls": False,
            "Global.log_level": "error",
            # By default the short side is stretched, which makes a strip of a few lines enormous.
            "Det.limit_type": "max",
            "Det.limit_side_len": 2000,
            # A batch is padded to its longest line.
            "Rec.rec_batch_num": 1,
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
        }
    )
    result: Any = engine(image)
    if not getattr(result, "txts", None):
        return []
    return [
        (text, *box.min(axis=0).tolist(), *box.max(axis=0).tolist())
        for text, box in zip(result.txts, result.boxes, strict=True)
    ]


def _model(task: str) -> str:
    for path in (files("rapidocr") / "models").iterdir():
        if f"_{task}" in path.name and path.name.endswith(".onnx"):
            return str(path)
    raise InputError(f"the installed rapidocr lacks its {task} model")


if __name__ == "__main__":
    try:
        print(json.dumps({"pieces": recognise(decode(sys.stdin.buffer.read(), int(sys.argv[1])))}))
    except InputError as problem:
        print(json.dumps({"problem": str(problem)}))
