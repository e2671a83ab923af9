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
