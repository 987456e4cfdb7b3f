inheritance:
  inherited: [people]
  inborn: [parentage, ability, limitation]

study:
  cost: 1 + floor(rank / 3)
