inheritance:
  inherited: [faith, denomination]
  inborn: [sex]
  alike: [faith]
  unlike: [sex]
  surnames: false  # Many names here say whose son or daughter someone is.
