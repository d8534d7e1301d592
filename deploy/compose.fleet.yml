# A server and workers, on PostgreSQL: docker compose -f deploy/compose.fleet.yml up --detach
name: tracetriage-fleet

x-tracetriage: &tracetriage
  build: {context: .., dockerfile: deploy/Dockerfile}
  env_file: .env
  environment:
    DATABASE_URL: postgresql://tracetriage@postgres/tracetriage
    # Outside the address, any character is safe in it.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?set it in deploy/.env}
    TRACETRIAGE_LOG_FORMAT: json
  depends_on:
    postgres: {condition: service_healthy}
  restart: unless-stopped
  # Jobs get 25 s to finish.
  stop_grace_period: 35s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  serve:
    <<: *tracetriage
    command: [serve, --no-jobs]
    # For webhooks, put a proxy that speaks HTTPS in front of this port.
    ports: ["127.0.0.1:8000:8000"]
  worker:
    <<: *tracetriage
    command: [worker, --port, "8000"]
    deploy: {replicas: 2}
  postgres:
    image: postgres:17
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: tracetriage
      POSTGRES_PASSWORD: *password
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the server that first fills the volume listens on a socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tracetriage]
      interval: 5s
      start_period: 60s
    restart: unless-stopped
volumes:
  postgres:
