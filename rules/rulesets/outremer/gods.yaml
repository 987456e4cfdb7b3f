gods:
  ceremony: {morale: inspired}
  boon_cap: max(1, floor(luck / 3))
