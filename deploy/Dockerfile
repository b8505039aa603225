# From the top of the checkout: docker build -f deploy/Dockerfile -t chargen .
FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/opt/chargen uv sync --frozen --no-dev --no-editable --compile-bytecode

FROM python:3.13-slim
# The fonts print names in other scripts, and emoji.
RUN apt-get update \
    && apt-get install -y --no-install-recommends fonts-noto-core fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --create-home --home-dir /data chargen
COPY --from=build /opt/chargen /opt/chargen
ENV PATH=/opt/chargen/bin:$PATH CHARGEN_DATA_DIR=/data
USER chargen
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["chargen", "serve", "--host", "0.0.0.0"]
