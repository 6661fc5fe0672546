# Best Bower behind Caddy, which gets its own certificate. In this folder:
#
#     echo DOMAIN=euchre.example.org > .env
#     docker compose up --detach --build
name: best-bower

services:
  euchre:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    init: true
    environment:
      EUCHRE_PUBLIC_URL: https://${DOMAIN:?write DOMAIN=your.domain in the file .env}
      EUCHRE_PASSWORD: ${PASSWORD:-}
      EUCHRE_OPEN_TABLES: ${OPEN_TABLES:-no}
      # This service publishes no port, so only Caddy can tell it who a visitor is.
      FORWARDED_ALLOW_IPS: "*"
    volumes:
      - games:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - euchre
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: euchre:8524
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  games:
  certificates:
