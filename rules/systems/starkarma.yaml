id: starkarma
name: StarKarma
description: >-
  No dice. Your rank, your bonus and the effort that you spend must reach the difficulty.
given: Rank + bonus + effort, and that effort renews.
house: The difficulty and the quality.

inputs:
  difficulty: {label: Difficulty, default: 3}

formulas:
  total: rank + bonus + modifier + effort

outcomes:
  - key: success
    when: total >= difficulty
    success: true
    quality: 10 + 3 * (total - difficulty)
  - key: failure
