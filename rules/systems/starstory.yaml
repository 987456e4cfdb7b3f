id: starstory
name: StarStory
description: Roll 2d6 and add your rank and bonus. The answer is yes or no, often with a twist.
given: The name, and that it is made for story-led play.
house: The dice, the six answers and their quality.

rolls:
  roll: 2d6

formulas:
  total: roll + rank + bonus + modifier + effort

outcomes:
  - {key: yes-and, label: "Yes, and…", when: total >= 13, success: true, quality: 25}
  - {key: "yes", label: "Yes", when: total >= 11, success: true, quality: 15}
  - {key: yes-but, label: "Yes, but…", when: total >= 9, success: true, quality: 10}
  - {key: no-but, label: "No, but…", when: total >= 7}
  - {key: "no", label: "No", when: total >= 5}
  - {key: no-and, label: "No, and…"}
