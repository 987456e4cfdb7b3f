"""Schemathesis calls the API of a scratch server, as the GM of a sample campaign.

No call may end in a 500, and every answer must be one that the OpenAPI document describes.
Arguments go to `schemathesis run`.
"""

import json
import re
import subprocess
import sys
from urllib.request import Request, urlopen

from drills._client import Client
from drills._stage import browsers, scratch, serving

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
    "ignored_auth",
]
# Made-up ids would only ever get 404, so the routes of each list are given a real one.
LISTS = ["entries", "characters", "worlds", "organizations", "log"]


def settings_for(api, token, campaign):
    def first(path):
        request = Request(api + path, headers={"Authorization": f"Bearer {token}"})
        with urlopen(request) as answer:
            return json.load(answer)["items"][0]["uid"]

    lines = ["[parameters]", f'"path.campaign" = "{campaign}"']
    for name in LISTS:
        uid = first(f"/campaigns/{campaign}/{name}")
        lines += ["[[operations]]", f'include-path-regex = "/{name}/"']
        lines += [f'parameters = {{ "path.uid" = "{uid}" }}']
    return "\n".join(lines)


def main():
    with (
        scratch() as data,
        serving("--demo", data=data, MUSTER_MAX_WRITES_PER_SECOND="1000") as server,
    ):
        with browsers() as devices:
            home = devices.sample(server, "Morgan")
            gm, campaign = Client(home), home.url.split("/")[-2]
        _, page = gm.post("/account/tokens/", {"name": "Drill", "can_write": "yes"})
        token, api = re.search(r'id="new-token" value="(.+?)"', page)[1], f"{server.url}/api/v1"
        (data / "schemathesis.toml").write_text(settings_for(api, token, campaign))
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{api}/openapi.json"]
        command += ["--header", f"Authorization: Bearer {token}", "--checks", ",".join(CHECKS)]
        command += ["--max-examples", "50", "--seed", "1", *sys.argv[1:]]
        subprocess.run(command, cwd=data, check=True)


if __name__ == "__main__":
    main()
