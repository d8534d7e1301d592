# One machine, on SQLite: docker compose -f deploy/compose.yml up --detach
name: tracetriage
services:
  serve:
    build: {context: .., dockerfile: deploy/Dockerfile}
    env_file:
      - {path: .env, required: false}
    # For webhooks, put a proxy that speaks HTTPS in front of this port.
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["data:/data"]
    restart: unless-stopped
    # Jobs get 25 s to finish.
    stop_grace_period: 35s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
volumes:
  data:
