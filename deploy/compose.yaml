# One server, on SQLite:       docker compose -f deploy/compose.yaml up -d
# Two servers, on PostgreSQL:  docker compose -f deploy/compose.yaml --profile cluster up -d member-1 member-2
# The second needs $UNDERCRUST_DATABASE_PASSWORD; see docs/kubernetes.md.
x-server: &server
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  stop_grace_period: 1m
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-member: &member
  <<: *server
  profiles: [cluster]
  depends_on:
    postgres: {condition: service_healthy}
  environment:
    - UNDERCRUST_PASSWORD
    - UNDERCRUST_DATABASE=postgresql://undercrust@postgres/undercrust
    - PGPASSWORD=${UNDERCRUST_DATABASE_PASSWORD:-}

services:
  undercrust:
    <<: *server
    ports:
      - "27450:27450/udp"
      - "127.0.0.1:27450:27450/tcp" # the web page, for a reverse proxy on this machine
    # The server cannot see how its page is published. Give the page's URL, and rooms get invite links.
    command: ["--web", "0.0.0.0:27450", "--public-site", "${UNDERCRUST_SITE:-none}"]
    environment:
      - UNDERCRUST_PASSWORD
    volumes:
      - data:/var/lib/undercrust

  member-1:
    <<: *member
    ports: ["27451:27450/udp", "127.0.0.1:27451:27450/tcp"]
    command:
      - --web=0.0.0.0:27450
      - --public-address=${UNDERCRUST_HOST:-127.0.0.1}:27451
      - --public-site=${UNDERCRUST_SITE_1:-http://127.0.0.1:27451/}
      - --trusted-proxy=${UNDERCRUST_PROXY:-}
    volumes: ["member-1:/var/lib/undercrust"]

  member-2:
    <<: *member
    ports: ["27452:27450/udp", "127.0.0.1:27452:27450/tcp"]
    command:
      - --web=0.0.0.0:27450
      - --public-address=${UNDERCRUST_HOST:-127.0.0.1}:27452
      - --public-site=${UNDERCRUST_SITE_2:-http://127.0.0.1:27452/}
      - --trusted-proxy=${UNDERCRUST_PROXY:-}
    volumes: ["member-2:/var/lib/undercrust"]

  postgres:
    image: postgres:15
    profiles: [cluster]
    restart: unless-stopped
    environment:
      - POSTGRES_USER=undercrust
      # The image refuses an empty one. Requiring it here would stop the single server too.
      - POSTGRES_PASSWORD=${UNDERCRUST_DATABASE_PASSWORD:-}
    healthcheck:
      # Over TCP, which stays shut until a new database has been set up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=undercrust]
      interval: 2s
      retries: 30
    volumes: ["postgres:/var/lib/postgresql/data"]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
  member-1:
  member-2:
  postgres:
