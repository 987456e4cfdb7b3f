from dataclasses import replace

from exchange.settings import SETTINGS
from tests.guards.registry import RULES, USERS, Rule

RULES["start_from_setting"] = Rule(
    USERS,
    USERS,
    data={"setting": "odd_squad", "name": "Ours"},
    patches={
        "exchange.actions.settings.SETTINGS": {
            "odd_squad": replace(SETTINGS["odd_squad"], furnish=lambda gm: None)
        }
    },
)
