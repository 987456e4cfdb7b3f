fights:
  initiative: ranked
  ranked: {by: dexterity + health}
  traded: {ties: dexterity}
  phases: {speed: round((strength + dexterity) / 2), mental_speed: intelligence}
