# docker compose up --detach
# docs/running/docker.md explains the settings, and how to turn on https.
name: vitrine

x-service: &service
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  # Each screen holds a socket.
  ulimits: { nofile: 65536 }
  # Unlike the default driver, this one rotates its files.
  logging:
    driver: local

services:
  app:
    <<: *service
    build: { context: ., target: app }
    depends_on:
      database: { condition: service_healthy }
    env_file:
      - { path: .env, required: false }
    environment:
      HOST: 0.0.0.0
      DATA_DIR: /data
      FFMPEG_PATH: /usr/bin/ffmpeg
      MONGODB_URI_FILE: /run/database/mongodb.uri
      PUBLIC_URL: ${PUBLIC_URL:-http${DOMAIN:+s}://${DOMAIN:-127.0.0.1:${PORT:-3000}}}
      TRUST_PROXY: ${TRUST_PROXY:-${DOMAIN:+1}}
      # With a DOMAIN, the app leaves the published port, where a caller could pose as the proxy.
      PORT: ${DOMAIN:+3001}
    ports:
      - ${HOST:-127.0.0.1}:${PORT:-3000}:3000
    networks: [default, database]
    volumes:
      - app:/data
      - database-address:/run/database:ro

  database:
    <<: *service
    build: { context: ., target: database }
    stop_grace_period: 1m
    networks: [database]
    volumes:
      - database:/data/db
      - database-address:/data/configdb

  https:
    <<: *service
    profiles: [https]
    image: caddy:2.11-alpine
    depends_on:
      app: { condition: service_healthy }
    environment:
      DOMAIN: ${DOMAIN:-}
    command:
      - sh
      - -c
      - exec caddy reverse-proxy --from "$${DOMAIN:?set it to the name of this server}" --to
        app:3001
    healthcheck:
      test: [CMD, curl, --silent, --fail, --output, /dev/null, 'http://127.0.0.1']
    cap_add: [NET_BIND_SERVICE]
    ports: ['80:80', '443:443', '443:443/udp']
    volumes:
      - certificates:/data
    tmpfs: [/tmp, /config]

networks:
  database: { internal: true }

volumes:
  app:
  database:
  database-address:
  certificates:
