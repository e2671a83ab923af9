# docker compose -f deploy/compose.yaml up -d
services:
  undercrust:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    stop_grace_period: 1m
    ports:
      - "27450:27450/udp"
      - "127.0.0.1:27450:27450/tcp" # the web page, for a reverse proxy on this machine
    # The server cannot see how its page is published. Give the page's URL, and rooms get invite links.
    command: ["--web", "0.0.0.0:27450", "--public-site", "${UNDERCRUST_SITE:-none}"]
    environment:
      - UNDERCRUST_PASSWORD
    volumes:
      - data:/var/lib/undercrust
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
