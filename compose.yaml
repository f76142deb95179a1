services:
  toubib:
    build: .
    restart: unless-stopped
    environment:
      # From the .env file beside this one, or from the shell. Only starting the bot needs it.
      DISCORD_TOKEN: ${DISCORD_TOKEN:-}
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    stop_grace_period: 20s

volumes:
  data:
