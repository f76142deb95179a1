import re
import tomllib
from pathlib import Path

import pytest

from bot.__main__ import main
from bot.config import BadConfig, Config, load_config

ROOT = Path(__file__).parents[1]
EXAMPLE = (ROOT / "config.example.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_example_has_every_key_at_its_default_however_it_is_saved(encoding):
    Path("config.toml").write_bytes(f"# Réglages\n{EXAMPLE}".replace("\n", "\r\n").encode(encoding))
    assert load_config() == Config()
    assert set(re.findall(r"^(?:# )?(\w+) = ", EXAMPLE, re.MULTILINE)) == set(Config.model_fields)


def test_the_environment_wins_and_paths_start_from_the_file(tmp_path, monkeypatch):
    (tmp_path / "etc").mkdir()
    (file := tmp_path / "etc" / "bot.toml").write_text('token = "from-file"\ndatabase = "a.db"\nbackup_folder = "b"')
    assert (load_config(file).database, load_config(file).token.get_secret_value()) == (
        tmp_path / "etc" / "a.db",
        "from-file",
    )
    monkeypatch.setenv("DISCORD_TOKEN", " from-env\r\n")
    monkeypatch.setenv("TOUBIB_DATABASE", "/data/t.db")
    config = load_config(file)
    assert (config.database, config.token.get_secret_value()) == (Path("/data/t.db"), "from-env")
    assert "from-env" not in repr(config)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("token = s3cret", "not valid TOML"),
        ('token = ["s3cret"]', "token"),
        ('database = "C:\\toubib\\base.db"', "single"),
        ("shard_ids = [2]\nshard_count = 2", "shard_count"),
        ("backup_keep = 0", "backup_keep"),
    ],
)
def test_a_bad_config_is_explained_without_the_token(text, cause):
    Path("config.toml").write_text(text)
    with pytest.raises(BadConfig, match=cause) as failure:
        load_config()
    assert "s3cret" not in str(failure.value)


@pytest.mark.parametrize("arguments", ["--config nope.toml play", "play --config nope.toml"])
def test_the_terminal_refuses_a_config_that_is_not_there(arguments, capsys):
    assert main(arguments.split()) == 1
    assert "cannot read nope.toml" in capsys.readouterr().err


def test_the_version_is_the_packages(capsys):
    with pytest.raises(SystemExit) as end:
        main(["--version"])
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert (end.value.code, capsys.readouterr().out) == (0, f"toubib {project['version']}\n")


def test_compose_needs_no_variable_to_build_or_stop():
    """Compose fills the variables in for every command, so each needs a default."""
    assert re.findall(r"\$\{.*\}", (ROOT / "compose.yaml").read_text(encoding="utf-8")) == ["${DISCORD_TOKEN:-}"]
