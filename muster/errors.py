class SetupError(Exception):
    """Muster cannot start. The message says why and what to do, and is shown on its own."""
