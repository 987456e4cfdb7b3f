from characters.models.characters import Character, LifeStep

__all__ = ["Character", "LifeStep"]
