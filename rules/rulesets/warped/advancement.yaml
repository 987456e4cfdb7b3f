advancement:
  modes: [sessions, marks_on_use]
  cost: 3 * rank
  session: 3
  foe: max(1, (health / 8 + rank) / (1 + mook))
  treasure: worth / 100
  improvement: {dice: d20, target: "min(20, level + 1)"}
