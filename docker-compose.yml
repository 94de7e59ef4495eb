# Choose a database password once, then start everything and add the first user:
#
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 24)" > .env
#   docker compose up --build --wait
#   docker compose exec api armwise user add NAME --role admin
#
# Back up the database with pg_dump, which is safe while the service runs. A copy of its volume is not.
# The dump is of no use without the key. Copy that once, and keep it apart from the dumps.
# Replace /safe/dumps and /safe/keys with two separate places outside this folder.
#
#   (umask 077; f=/safe/dumps/armwise-$(date +%F-%H%M%S).dump; docker compose exec -T database pg_dump --username=armwise --dbname=armwise --format=custom > "$f.part" && mv "$f.part" "$f")
#   (umask 077; f=/safe/keys/armwise-$(date +%F-%H%M%S).key; docker compose exec -T api cat /var/lib/armwise/armwise.key > "$f.part" && mv "$f.part" "$f")
#
# docs/operating.md lists what else .env may set, and how to restore.
name: armwise

x-armwise: &armwise
  build: .
  environment:
    ARMWISE_DATABASE_URL: postgresql://armwise@database:5432/armwise
    # Kept out of the address, where some characters would need escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    ARMWISE_ALLOWED_NETWORKS: ${ARMWISE_ALLOWED_NETWORKS:-}
    ARMWISE_LONGEST_GAP_DAYS: ${ARMWISE_LONGEST_GAP_DAYS:-}
    # The host's file of this name is mounted here. The image's public authorities are trusted as well.
    SSL_CERT_FILE: /etc/armwise/authorities.pem
  volumes:
    - key:/var/lib/armwise
    - type: bind
      source: ${SSL_CERT_FILE:-/dev/null}
      target: /etc/armwise/authorities.pem
      read_only: true
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  database:
    image: postgres:17
    environment:
      POSTGRES_USER: armwise
      POSTGRES_DB: armwise
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - data:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's first start runs a temporary server on the socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --port, "5432", --username, armwise]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

  migration:
    <<: *armwise
    command: [armwise, db, upgrade]
    depends_on:
      database: {condition: service_healthy}

  api:
    <<: *armwise
    # Other machines can come only through a proxy. Uncounted, it would put them all under one sign-in throttle.
    command: [armwise, serve, --host, 0.0.0.0, --port, "8000", --no-scheduler, --proxies, "${ARMWISE_PROXIES:-1}"]
    depends_on:
      migration: {condition: service_completed_successfully}
    ports:
      # Tokens travel in the clear, so other machines should come through a proxy that adds TLS.
      - 127.0.0.1:${ARMWISE_PORT:-8000}:8000
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - |
          from http.client import HTTPConnection
          api = HTTPConnection("127.0.0.1", 8000, timeout=5)
          api.request("GET", "/healthz")
          assert api.getresponse().status == 200
      interval: 10s
      start_period: 30s
    stop_grace_period: 15s
    restart: unless-stopped

  scheduler:
    <<: *armwise
    command: [armwise, scheduler, --heartbeat, /tmp/heartbeat]
    depends_on:
      migration: {condition: service_completed_successfully}
    healthcheck:
      test: [CMD, python, -c, "import os, time; assert time.time() - os.path.getmtime('/tmp/heartbeat') < 30"]
      interval: 10s
      start_period: 30s
    restart: unless-stopped

volumes:
  data:
  key:
