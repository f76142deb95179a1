FROM python:3.12.8-slim-bookworm AS build
WORKDIR /src
COPY requirements.txt ./
RUN python -m venv /opt/toubib \
    && /opt/toubib/bin/pip install --no-cache-dir --require-hashes -r requirements.txt
COPY pyproject.toml README.md ./
COPY bot ./bot
RUN /opt/toubib/bin/pip install --no-cache-dir --no-deps .

FROM python:3.12.8-slim-bookworm
RUN useradd --uid 10001 --no-create-home toubib \
    && install -d -o toubib -g toubib /data
COPY --from=build /opt/toubib /opt/toubib
ENV PATH="/opt/toubib/bin:$PATH" \
    MPLCONFIGDIR=/tmp/matplotlib \
    PYTHONUNBUFFERED=1 \
    TOUBIB_DATABASE=/data/toubib.db
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=120s CMD ["toubib", "health"]
ENTRYPOINT ["toubib"]
CMD ["serve"]
