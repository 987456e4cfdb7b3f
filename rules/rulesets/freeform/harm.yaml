harm:
  kind: constitution
