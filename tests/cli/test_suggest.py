import json

from click.testing import CliRunner

from tracetriage.cli._suggest import suggest
from tracetriage.settings import parse_settings


def test_the_suggested_map_can_be_pasted_into_the_settings(tmp_path):
    rows = [
        {
            "number": number,
            "html_url": f"https://github.com/acme/widgets/issues/{number}",
            "body": f'Traceback (most recent call last):\n  File "/x/site-packages/widgets/{folder}/a.py", line 1, in f\nKeyError: 1',
            "labels": ["bug", 'area: "lora"'] if folder == "lora" else ["bug"],
        }
        for number, folder in enumerate(["lora"] * 4 + ["api"] * 12, 1)
    ]
    (file := tmp_path / "history.jsonl").write_text("\n".join(map(json.dumps, rows)))
    output = CliRunner().invoke(suggest, [str(file)]).stdout
    assert parse_settings(output).components == {"widgets/lora": 'area: "lora"'}
