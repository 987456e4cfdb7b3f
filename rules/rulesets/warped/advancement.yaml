advancement:
  modes: [sessions, marks_on_use]
  cost: 3 * rank
  session: 3
  treasure: worth / 100
  improvement: {dice: d20, target: "min(20, level + 1)"}
