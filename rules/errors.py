class RulesError(ValueError):
    """Input that the rules refuse. The message is fit to show a player."""
