# Temporal's dynamic configuration, for docker-compose.yml. A workflow's id holds a team's, of up to 200 characters.
limit.maxIDLength:
  - value: 255
