# The server. compose.yaml runs it behind Caddy: see docs/hosting.md.
FROM python:3.13-slim

RUN useradd --create-home --uid 10001 shmath && install -d -o shmath -g shmath -m 700 /data

WORKDIR /source
COPY constraints.txt pyproject.toml README.md LICENSE ./
COPY src src
RUN pip install --no-cache-dir -c constraints.txt ".[postgresql]"

USER shmath
WORKDIR /data
# Compiled now, so that no child waits for it. On another kind of processor it is compiled again.
RUN python -c "import shmath.engine.search"

ENV SHMATH_DATABASE=sqlite:////data/shmath.db
VOLUME /data
EXPOSE 7628
HEALTHCHECK --interval=10s --timeout=15s --start-period=120s CMD ["python", "-c", \
    "from http.client import HTTPConnection; c = HTTPConnection('127.0.0.1', 7628); c.request('GET', '/api/health'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["shmath", "serve", "--host", "0.0.0.0", "--port", "7628"]
