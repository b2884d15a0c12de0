# A public server with TLS. Put SHMATH_DOMAIN=shmath.example.org in a file named .env, then run
# `docker compose up --detach`. docs/hosting.md has backups and upgrades.
name: shmath # the volumes' names start with it, wherever this folder is moved

services:
  shmath:
    build: .
    command: [shmath, serve, --host, 0.0.0.0, --port, "7628", --public-url, "https://${SHMATH_DOMAIN:-}"]
    # Shmath believes whoever reaches it about a visitor's address, so publish no port here.
    environment:
      FORWARDED_ALLOW_IPS: "*"
    volumes:
      - data:/data
    cap_drop: [ALL]
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      SHMATH_DOMAIN: ${SHMATH_DOMAIN:?name this server in a file called .env, with a line such as SHMATH_DOMAIN=shmath.example.org}
    # IPv4 alone: Docker would relay IPv6 visitors from one address, and they would share its limits.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data
    depends_on: [shmath]
    restart: unless-stopped

volumes:
  data:
  certificates:
