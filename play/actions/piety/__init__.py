"""Worship: rites, judgements, appeals and boons."""
