# A freeform sheet has no ranks, so Muster keeps the tally and the players change their own sheets.
advancement:
  modes: [sessions, milestones]
  session: 1
  treasure: worth
  milestone: 0
