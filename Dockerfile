FROM python:3.14-slim AS build
COPY . /source
RUN python -m venv /opt/yozure && /opt/yozure/bin/pip install --no-cache-dir "/source[postgres]"

FROM python:3.14-slim
RUN useradd --uid 10001 --user-group --home-dir /var/lib/yozure --no-create-home yozure \
    && install -d -o yozure -g yozure -m 700 /var/lib/yozure
COPY --from=build /opt/yozure /opt/yozure
# XDG_DATA_HOME makes the default database /var/lib/yozure/yozure.sqlite3.
ENV PATH=/opt/yozure/bin:$PATH XDG_DATA_HOME=/var/lib
USER 10001
WORKDIR /var/lib/yozure
HEALTHCHECK --interval=60s --timeout=20s --start-period=120s CMD ["yozure", "health"]
ENTRYPOINT ["yozure"]
CMD ["run"]
