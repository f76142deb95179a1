"""The host's settings: a TOML file, and the environment, which wins."""

import os
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, HttpUrl, SecretStr, ValidationError, model_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

from bot.parsing.formats.text import decode
from bot.parsing.words import nearest
from bot.rules.refusal import Refusal
from bot.rules.systems import KnownSystem

DEFAULT_FILE = Path("config.toml")
NO_TOKEN = (
    "no Discord token: create an application at https://discord.com/developers/applications, "
    "press Reset Token on its Bot page, and put the token in config.toml or in DISCORD_TOKEN"
)


class BadConfig(Exception):
    """The message is one line for whoever hosts the bot, and never holds the token."""


def _plain(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TOUBIB_", env_ignore_empty=True, extra="forbid", frozen=True)

    token: SecretStr = SecretStr("")
    database: Path = Path("toubib.db")
    default_system: Annotated[KnownSystem, BeforeValidator(_plain)] = "anarchy"
    log_level: Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(_plain)] = "info"
    workers: Annotated[int, Field(ge=0, le=8)] = 2
    shard_count: Annotated[int, Field(ge=1)] | None = None
    shard_ids: Annotated[list[Annotated[int, Field(ge=0)]], Field(min_length=1)] | None = None
    backup_folder: Path | None = None
    backup_hours: Annotated[float, Field(ge=0, le=24 * 365)] = 24
    backup_keep: Annotated[int, Field(ge=1)] = 7
    retention_days: Annotated[int, Field(ge=0, le=36_500)] = 30
    privacy_url: HttpUrl | None = None

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return env_settings, init_settings

    @model_validator(mode="after")
    def _shards_agree(self) -> Self:
        if self.shard_ids is not None:
            if self.shard_count is None or max(self.shard_ids) >= self.shard_count:
                raise ValueError("shard_ids needs a shard_count greater than each of them")
            if len(set(self.shard_ids)) != len(self.shard_ids):
                raise ValueError("shard_ids repeats a shard")
        return self

    def usable_token(self) -> str:
        if not (token := self.token.get_secret_value()):
            raise BadConfig(NO_TOKEN)
        if not (token.isascii() and token.isprintable()) or " " in token:
            raise BadConfig("the token holds spaces or odd characters: copy it again from the application's Bot page")
        return token

    @property
    def backup_days(self) -> float:
        """The age at which a dated backup goes, even if no newer one pushes it out."""
        return max(7, self.backup_keep * (self.backup_hours or 24) / 24)

    @property
    def backups(self) -> Path:
        return self.backup_folder or self.database.parent / "backups"

    @property
    def heartbeat(self) -> Path:
        """The file that a healthy process keeps touching. Each set of shards has its own."""
        return self.database.with_name(f"{self.database.name}.alive-{min(self.shard_ids or [0])}")


def _read(path: Path) -> dict[str, Any]:
    try:
        values = tomllib.loads(decode(path.read_bytes()).replace("\xa0", " "))
    except OSError as error:
        raise BadConfig(f"cannot read {path}: {error.strerror}") from None
    except (Refusal, RecursionError):
        raise BadConfig(f"{path} is not a TOML text file") from None
    except tomllib.TOMLDecodeError as error:
        advice = "text goes in straight quotes, and a Windows path in 'single' ones"
        raise BadConfig(f"{path} is not valid TOML: {error}; {advice}") from None
    values = {key.lower().replace("-", "_"): value for key, value in values.items()}
    for key, value in values.items():
        if key not in Config.model_fields:
            near = nearest(key, Config.model_fields)
            raise BadConfig(f"{path} has an unknown key {key[:24]!r}" + (f": did you mean {near}?" if near else ""))
        if key in ("database", "backup_folder") and isinstance(value, str):
            if not value.strip() or not value.isprintable():
                raise BadConfig(f"{path}: {key} is empty or holds a backslash escape; write it in 'single' quotes")
            values[key] = path.parent / Path(value).expanduser()
    return values


def load_config(path: Path | None = None) -> Config:
    """From `path`, or TOUBIB_CONFIG, or config.toml if there is one. Its relative paths start from its own folder."""
    named = path or os.environ.get("TOUBIB_CONFIG")
    values = _read(Path(named or DEFAULT_FILE)) if named or DEFAULT_FILE.exists() else {}
    token = os.environ.get("DISCORD_TOKEN", "").strip() or values.get("token", "")
    values["token"] = token.strip().strip("\"'") if isinstance(token, str) else token
    try:
        return Config(**values)
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        setting = f"{fault['loc'][0]}: " if fault["loc"] else ""
        raise BadConfig(f"bad setting: {setting}{fault['msg'].removeprefix('Value error, ')}") from None
    except ValueError as error:
        raise BadConfig(f"bad setting in the environment: {error}") from None
