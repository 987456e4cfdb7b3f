# Time teaches through study hours, so a dynasty has no further terms to live.
advancement:
  modes: [sessions, milestones]
  cost: 3 * rank
  session: 3
  foe: max(1, (health / 3 + min(rank, 6) - 4) / (1 + mook))
  treasure: worth / 50
  improvement: {dice: 3d6, target: "min(18, level + 1)"}
