advancement:
  modes: [marks_on_use, years]
  # A rank is only 4 points of chance, so it comes cheaper than elsewhere.
  cost: 1 + rank
  foe: max(1, (level + health - 55) / 4 / (1 + mook))
  treasure: worth / 60
  milestone: 2
  # Roll over the skill's chance: the better you are, the less there is left to learn.
  improvement: {dice: d100, target: "min(96, 4 * level + 1)"}
  years:
    term: [crossroads]
    without: {crossroads: [stop]}
