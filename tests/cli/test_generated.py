from pathlib import Path

import pytest
from click.testing import CliRunner

from tracetriage.cli import main

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("file", "arguments"),
    [("signatures/schema.json", ["schema"]), ("docs/catalogue.md", ["list", "--markdown"])],
)
def test_a_generated_file_is_up_to_date(file, arguments):
    output = CliRunner().invoke(main, ["signatures", *arguments]).output
    assert (ROOT / file).read_text("utf-8") == output, "run `make generated`"
