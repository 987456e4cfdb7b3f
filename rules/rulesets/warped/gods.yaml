conditions:
  heartened: {name: Heartened, description: "For once, something up there is on your side.", shifts: {checks: 1}}
gods:
  ceremony: {morale: heartened}
  boon_cap: max(1, floor(power / 4))
