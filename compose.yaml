# docker compose up -d                      one process, on SQLite
# docker compose --profile postgres up -d   two processes, on PostgreSQL
# Both read .env. See docs/docker.md.
name: yozure

x-bot: &bot
  build: .
  env_file: .env
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  logging:
    options: { max-size: 10m, max-file: "3" }

x-shard: &shard
  <<: *bot
  profiles: [postgres]
  # For the list of erasures, which must outlast a restore of the database.
  volumes: [erasures:/var/lib/yozure]
  depends_on:
    postgres: { condition: service_healthy }

x-shard-settings: &shard-settings
  YOZURE_DATABASE_URL: postgresql://yozure@postgres/yozure
  PGPASSWORD: ${POSTGRES_PASSWORD:-}
  YOZURE_SHARD_COUNT: 2

services:
  bot:
    <<: *bot
    # The empty name is the profile in force when none is asked for.
    profiles: ["", sqlite]
    volumes: [sqlite:/var/lib/yozure]

  shard-0:
    <<: *shard
    environment: { <<: *shard-settings, YOZURE_SHARDS: 0 }

  shard-1:
    <<: *shard
    environment: { <<: *shard-settings, YOZURE_SHARDS: 1 }

  postgres:
    image: postgres:17
    profiles: [postgres]
    restart: unless-stopped
    environment:
      POSTGRES_USER: yozure
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=yozure]
      interval: 5s
      retries: 24

volumes:
  sqlite:
  erasures:
  postgres:
