# Put SITE, DATABASE_PASSWORD, ADMIN_TOKEN and CONTACT in deploy/.env, then: docker compose -f deploy/compose.yaml up -d --build
name: t9-wizard

x-api: &api
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  stop_grace_period: 20s
  depends_on:
    postgres:
      condition: service_healthy
  # Any setting may go in .env. HOST, PORT and TRUST_PROXY are fixed, since Caddy relies on them.
  env_file: .env
  environment:
    HOST: 0.0.0.0
    PORT: "3000"
    DATABASE_URL: ${DATABASE_URL:-postgres://t9:${DATABASE_PASSWORD:?letters and digits}@postgres/t9}
    ADMIN_TOKEN: ${ADMIN_TOKEN:?opens /admin}
    CONTACT: ${CONTACT:?shown on the privacy page}
    PUBLIC_URL: ${PUBLIC_URL:-https://${SITE:?the host name}}
    TRUST_PROXY: "1"
    STOP_DELAY_MS: ${STOP_DELAY_MS:-3000}

services:
  one: *api
  two: *api

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: t9
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=t9"]
      interval: 2s
      retries: 30
    volumes:
      - database:/var/lib/postgresql/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      SITE: ${SITE}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

# Without IPv6 here, Docker relays IPv6 visitors itself, and they all come from its gateway's address.
networks:
  default:
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd7c:39a1:5e02::/64

volumes:
  database:
  certificates:
