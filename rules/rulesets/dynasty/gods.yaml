conditions:
  heartened: {name: Heartened, description: "A good sermon, and not a long one.", shifts: {checks: 1}}
gods:
  ceremony: {morale: heartened}
