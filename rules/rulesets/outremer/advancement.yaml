advancement:
  modes: [sessions, years, milestones]
  cost: 3 * rank
  session: 4
  foe: ceil(max(1, rank) * health / 70 * (2 - mook))
  treasure: worth / 100
  years:
    term: [crossroads, ageing]
    without: {crossroads: [stop]}
    # Ageing that is already due is on the sheet, however the character was made.
    counts: {count.years_felt: "max(0, floor((age - 31) / 3))"}
