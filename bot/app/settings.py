"""Settings, from the environment or a `.env` file. `.env.example` lists them."""

import os
import re
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal

import platformdirs
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict
from yarl import URL

from bot.app import envfile, paths
from data.db.address import Address, BadAddress
from data.db.shards import EVERY_SERVER, Shards

PREFIX = "YOZURE_"
WHERE_TOKENS_ARE = (
    "https://discord.com/developers/applications (your application, Bot, Reset Token)"
)
MOST_SHARDS = 4096
_QUOTES = "\"'“”‘’"
# Kubernetes adds such names to the environment for each Service.
_INJECTED = re.compile(r"_(PORT|SERVICE)(_|$)")


class BadSettings(Exception):
    """The message names the variable and what to do. It quotes no value: any may be a secret."""


class _MustBe(ValueError):
    """More exact than the field's description."""


class Settings(BaseModel):
    """Each description ends the sentence "It must be ..."."""

    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True)

    token: SecretStr = SecretStr("")
    database: Path = Field(
        default_factory=lambda: platformdirs.user_data_path("yozure", False) / "yozure.sqlite3",
        description="the path of a file, such as ~/yozure/yozure.sqlite3",
    )
    api_url: str | None = Field(
        default=None,
        description="an http:// or https:// address that ends in /api/v10, without a password",
    )
    gateway_url: str | None = Field(
        default=None, repr=False, description="a ws:// or wss:// address"
    )
    cpu_pause: float = Field(
        default=1.2, ge=0, le=10, description="a number of seconds from 0 to 10, such as 1.2"
    )
    pictures: bool = Field(default=True, description="true or false")
    database_url: SecretStr | None = None
    shard_count: int | None = Field(
        default=None, ge=1, le=MOST_SHARDS, description=f"a number from 1 to {MOST_SHARDS}"
    )
    shards: tuple[int, ...] | None = Field(
        default=None, description="shard numbers from 0, such as 2 or 0-3 or 0,2"
    )
    backup_folder: Path | Literal[False] | None = Field(
        default=None, description="the path of a folder, such as ~/yozure/backups, or off"
    )
    metrics: tuple[str, int] | None = Field(
        default=None, description="a port such as 9464, or an address such as 0.0.0.0:9464"
    )

    @property
    def location(self) -> Path | Address:
        """Of the database. A URL wins over a file."""
        url = self.database_url
        return Address.parse(url.get_secret_value()) if url else self.database

    @property
    def location_variable(self) -> str:
        return VARIABLES["database_url" if self.database_url else "database"]

    @property
    def share(self) -> Shards:
        if self.shard_count is None:
            return EVERY_SERVER
        return Shards(self.shard_count, self.shards or tuple(range(self.shard_count)))

    @field_validator("database_url")
    @classmethod
    def _is_postgresql(cls, url: SecretStr | None) -> SecretStr | None:
        if url:
            try:
                Address.parse(url.get_secret_value())
            except BadAddress as error:
                raise _MustBe(error) from None
        return url

    @field_validator("shards", mode="before")
    @classmethod
    def _spelt_out(cls, shards: object) -> object:
        if not isinstance(shards, str):
            return shards
        ids: set[int] = set()
        text = re.sub(r"\s*[-–~〜]\s*", "-", unicodedata.normalize("NFKC", shards))
        for part in re.findall(r"[^\s,、]+", text):
            span = re.fullmatch(r"(\d{1,4})(?:-(\d{1,4}))?", part)
            if not span or int(span[1]) > int(span[2] or span[1]):
                raise ValueError("not a range")
            ids.update(range(int(span[1]), int(span[2] or span[1]) + 1))
        return sorted(ids)

    @field_validator("shards")
    @classmethod
    def _is_a_share(
        cls, ids: tuple[int, ...] | None, others: ValidationInfo
    ) -> tuple[int, ...] | None:
        if ids is None or not {"shard_count", "database_url"} <= others.data.keys():
            return ids
        if not ids:
            raise ValueError("no shard")
        if (count := others.data["shard_count"]) is None:
            raise _MustBe("given together with YOZURE_SHARD_COUNT")
        if max(ids) >= count:
            raise _MustBe(f"from 0 to {count - 1}, since YOZURE_SHARD_COUNT is {count}")
        if len(ids) < count and not others.data["database_url"]:
            raise _MustBe(
                "every shard, or unset: a SQLite file serves one process, so the other shards "
                "would have none. For several processes, set YOZURE_DATABASE_URL"
            )
        return ids

    @field_validator("token")
    @classmethod
    def _without_scheme(cls, token: SecretStr) -> SecretStr:
        return SecretStr(re.sub(r"(?i)^bot\s+", "", token.get_secret_value()))

    @field_validator("database", mode="before")
    @classmethod
    def _is_file(cls, path: str | Path) -> Path:
        if str(path).endswith(("/", "\\")):
            raise ValueError("a folder")
        # The names of its lock, its log and its copies are longer.
        return paths.parse(path, longest_name=200)

    @field_validator("backup_folder", mode="before")
    @classmethod
    def _is_folder(cls, path: str | Path | None) -> Path | Literal[False] | None:
        if str(path).lower() in ("off", "false", "no", "0"):
            return False
        if re.fullmatch(r"(?i)true|yes|on|\d+", str(path)):
            raise ValueError("taken for a switch")
        return None if path is None else paths.parse(path)

    @field_validator("metrics", mode="before")
    @classmethod
    def _host_and_port(cls, text: object) -> object:
        if not isinstance(text, str | int):
            return text
        address = f"127.0.0.1:{text}" if str(text).isdigit() else str(text)
        url = _address(f"tcp://{address.removeprefix('http://')}", "tcp")
        if not url.port or url.user or url.path != "/":
            raise ValueError("not a host and port")
        return url.host, url.port

    @field_validator("api_url")
    @classmethod
    def _is_api(cls, text: str | None) -> str | None:
        if text is None:
            return None
        url, text = _address(text, "http", "https"), text.rstrip("/")
        # A password would need the Authorization header, which the token takes.
        if url.user or url.password or url.query or url.fragment or not text.endswith("/api/v10"):
            raise ValueError("not the base of the API")
        return text

    @field_validator("gateway_url")
    @classmethod
    def _is_gateway(cls, text: str | None) -> str | None:
        return None if text is None else str(_address(text, "ws", "wss"))

    def required_token(self) -> str:
        token = self.token.get_secret_value()
        if not token:
            raise BadSettings(
                f"DISCORD_TOKEN is not set. Get a token at {WHERE_TOKENS_ARE}, and put the line "
                f"DISCORD_TOKEN=your-token in {Path.cwd() / '.env'}."
            )
        if not re.fullmatch(r"[!-~]+", token):
            raise BadSettings(
                "DISCORD_TOKEN holds a space or another character that no token has. "
                f"Copy it again from {WHERE_TOKENS_ARE}."
            )
        return token


def _address(text: str, *schemes: str) -> URL:
    url = URL(text)
    if url.scheme not in schemes or not url.host or re.search(r"\s", text):
        raise ValueError("not an address")
    url.host.encode("idna")  # refuses an empty or overlong label
    return url


VARIABLES = {
    field: "DISCORD_TOKEN" if field == "token" else PREFIX + field.upper()
    for field in Settings.model_fields
}
_FIELDS = {name: name if field == "token" else field for field, name in VARIABLES.items()}


class _Merged(Settings, BaseSettings):
    """The environment over the values given. Plain `Settings`, such as the demo's, read nothing."""

    model_config = SettingsConfigDict(
        env_prefix=PREFIX, enable_decoding=False, validate_default=False
    )
    token: SecretStr = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")

    @classmethod
    def settings_customise_sources(cls, *_: Any, **sources: Any) -> tuple[Any, ...]:
        exported = sources["env_settings"]
        # Not `env_ignore_empty`: cmd's `set NAME= ` leaves a space, which would undo the file.
        exported.env_vars = {name: text for name, text in exported.env_vars.items() if text.strip()}
        return exported, sources["init_settings"]

    @model_validator(mode="before")
    @classmethod
    def _without_quotes(cls, given: dict[str, str]) -> dict[str, str]:
        return {field: bare for field, value in given.items() if (bare := _unquoted(value))}


def load() -> tuple[Settings, list[str]]:
    """The settings, and warnings about them. The environment wins over the file."""
    path = envfile.find()
    try:
        saved: dict[str, Any] = envfile.read(path) if path else {}
    except envfile.BadEnvFile as error:
        raise BadSettings(str(error)) from None
    exported = {name.upper(): value for name, value in os.environ.items() if value.strip()}
    places = dict.fromkeys(saved, str(path)) | dict.fromkeys(exported, "the environment")

    faults, warnings = [], []
    for name in sorted(places.keys() - VARIABLES.values()):
        meant = _meant(name, [each for each in VARIABLES.values() if each not in places])
        if meant and name in saved:
            # Going on without it might start an empty database, or go round a proxy.
            faults.append(f"{name} in {path} is not a setting. Did you mean {meant}?")
        elif name.startswith(PREFIX):
            hint = f" Did you mean {meant}?" if meant and not _INJECTED.search(name) else ""
            warnings.append(f"{name} in {places[name]} is not a setting, and is ignored.{hint}")
    warnings += [
        f"{name} in the environment overrides the one in {path}."
        for name in VARIABLES.values()
        if name in saved.keys() & exported and _unquoted(exported[name]) != _unquoted(saved[name])
    ]
    try:
        settings = _Merged(**{_FIELDS[name]: saved[name] for name in saved.keys() & _FIELDS})
    except ValidationError as error:
        for fault in error.errors():
            field, cause = str(fault["loc"][0]), fault.get("ctx", {}).get("error")
            name, usual = VARIABLES[field], Settings.model_fields[field].description
            wanted = cause if isinstance(cause, _MustBe | paths.BadPath) else usual
            faults.append(f"{name} in {places[name]} must be {wanted}.")
    if faults:
        raise BadSettings("\n".join(faults))
    if settings.backup_folder and settings.database_url:
        warnings.append(
            "YOZURE_BACKUP_FOLDER is ignored on PostgreSQL. `yozure backup FILE` names the "
            "command to schedule."
        )
    return settings, warnings


def _unquoted(value: str) -> str:
    """Docker and cmd pass quotes on, and some editors curl them."""
    value = value.strip()
    if len(value) > 1 and value[0] in _QUOTES and value[-1] in _QUOTES:
        return value[1:-1].strip()
    return value


def _meant(name: str, candidates: Collection[str]) -> str | None:
    if not name.startswith(PREFIX):
        return next(iter(get_close_matches(name, candidates, cutoff=0.83)), None)
    # With the prefix left on, any two names would look alike.
    endings = {each.partition("_")[2]: each for each in candidates}
    matches = get_close_matches(name.removeprefix(PREFIX), endings, cutoff=0.7)
    return endings[matches[0]] if matches else None
