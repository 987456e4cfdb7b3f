from django.apps import AppConfig


class RulesConfig(AppConfig):
    """Installed only so that Django finds its commands. It has no models."""

    name = "rules"
