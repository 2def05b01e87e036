# See docs/deployment.md.
name: holdshort

services:
  holdshort:
    build: .
    init: true
    restart: unless-stopped
    # The server gives requests under way ten seconds, and then closes the database.
    stop_grace_period: 20s
    ports:
      - 127.0.0.1:4100:4100
    environment:
      DATABASE_URL: postgres://holdshort@postgres:5432/holdshort
      # Apart from the URL, so that it needs no percent-encoding.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
      HOLDSHORT_PUBLIC_URL:
      # Agents in other services call http://holdshort:4100.
      HOLDSHORT_ALLOWED_HOSTS: holdshort,${HOLDSHORT_ALLOWED_HOSTS:-}
      HOLDSHORT_TRUSTED_PROXIES:
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: holdshort
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=holdshort]
      interval: 2s
      retries: 30

volumes:
  postgres:
