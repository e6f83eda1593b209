"""Settings, from the environment or a `.env` file. `.env.example` lists them."""

from pathlib import Path

import platformdirs
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="YOZURE_", env_ignore_empty=True, extra="ignore", populate_by_name=True
    )

    token: SecretStr = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")
    database: Path = Field(
        default_factory=lambda: platformdirs.user_data_path("yozure", False) / "yozure.sqlite3"
    )
    api_url: str | None = None
    gateway_url: str | None = None
    cpu_pause: float = Field(default=1.2, ge=0, le=10)
    pictures: bool = True
