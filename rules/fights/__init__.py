"""Fights: who is in one, who acts when, and what each act does. `rules.harm` has the arithmetic."""
