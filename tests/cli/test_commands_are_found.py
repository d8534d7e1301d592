from click.testing import CliRunner

from tracetriage.cli import main


def test_an_unknown_subcommand_is_named_in_the_error():
    result = CliRunner().invoke(main, ["analyse-everything"])
    assert result.exit_code == 2
    assert "analyse-everything" in result.output
