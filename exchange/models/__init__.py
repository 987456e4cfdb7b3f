from exchange.models.origins import Origin

__all__ = ["Origin"]
