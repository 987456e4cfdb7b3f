# POSTGRES_PASSWORD=letters-and-digits docker compose up
services:
  muster:
    build: .
    ports: ["127.0.0.1:8000:8000"]
    environment:
      DATABASE_URL: postgres://muster:${POSTGRES_PASSWORD:?Choose a password}@postgres/muster
      MUSTER_URL: ${MUSTER_URL:-http://localhost:8000}
      # Only this machine reaches the port, so whatever connects is its proxy.
      FORWARDED_ALLOW_IPS: "*"
    volumes: ["data:/data"]
    depends_on:
      postgres: {condition: service_healthy}
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: muster
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=muster"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  data:
  postgres:
