id: starrisk
name: StarRisk
description: Take a sure, mild success, or choose a risk and gamble on a d10 for a better one.
given: A sure mild success, or a d10 gamble for more.
house: The levels of risk, their targets and the quality.

inputs:
  risk: {label: Risk, default: 0, minimum: 0, maximum: 5}

rolls:
  roll: d10

formulas:
  edge: rank + bonus + modifier + effort

outcomes:
  - key: success
    when: risk == 0 or (roll > risk and roll + edge > 2 * (risk + 1))
    success: true
    quality: max(1, 5 + edge) + 8 * risk
  - key: failure
