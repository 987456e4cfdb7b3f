inheritance:
  inherited: [people, social_class, deity]
  inborn: [sex, birth_month, sun_sign, frame]
  alike: [people]
  unlike: [sex]

study:
  cost: 1 + floor(rank / 4)
