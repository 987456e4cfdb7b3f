import json
from typing import Any

from django.core.management.base import BaseCommand, CommandParser
from django.urls import reverse

from exchange.generated import SIZES, generate_campaign


class Command(BaseCommand):
    help = "Add a generated campaign. Its accounts open with the signin command."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--size", choices=SIZES, default="usual")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print JSON")

    def handle(self, *args: Any, size: str, as_json: bool, **options: Any) -> None:
        generated = generate_campaign(size)
        campaign = generated.gm.campaign
        summary = {
            "campaign": campaign.uid,
            "url": campaign.get_absolute_url(),
            "gm": str(generated.gm.user),
            "players": [str(player.user) for player in generated.players],
            "pages": {
                "screen": reverse("screen", args=[campaign.uid]),
                "sheet": generated.characters[0].entry.url_in(campaign),
                "log": reverse("log", args=[campaign.uid]),
                "search": reverse("search", args=[campaign.uid]),
            },
        }
        if as_json:
            self.stdout.write(json.dumps(summary))
        else:
            self.stdout.write(f"Added {campaign} at {summary['url']}")
            self.stdout.write(f"To open it as the GM, run the command: signin {summary['gm']}")
