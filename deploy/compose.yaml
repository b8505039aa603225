# A public site: Caddy for HTTPS, two app servers and PostgreSQL.
# Put DOMAIN, CHARGEN_SECRET_KEY and POSTGRES_PASSWORD in deploy/.env; see docs/hosting.md.
name: chargen

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      DOMAIN: ${DOMAIN:?}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  app:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    deploy:
      replicas: 2
    environment:
      CHARGEN_PUBLIC_URL: https://${DOMAIN:?}
      CHARGEN_SECRET_KEY: ${CHARGEN_SECRET_KEY:?}
      DATABASE_URL: postgres://chargen:${POSTGRES_PASSWORD:?}@database/chargen
      EMAIL_URL: ${EMAIL_URL:-}
      CHARGEN_MAIL_FROM: ${CHARGEN_MAIL_FROM:-}
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: chargen
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "chargen"]
      interval: 2s
      retries: 30

volumes:
  certificates:
  database:
