conditions:
  heartened: {name: Heartened, description: "A rite, a speech or a letter from home.", shifts: {checks: 1}}
gods:
  ceremony: {morale: heartened}
