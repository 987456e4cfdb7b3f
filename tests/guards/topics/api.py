"""The API's pages. Its routes take tokens, and are walked by tests/api/test_permissions.py."""

from accounts.models import hash_token
from accounts.tokens import issue_token
from tests.guards.registry import ANYONE, RULES, USERS, Rule, prop


@prop
def api_token(props, table):
    return hash_token(issue_token(user=table.ana.user, name="Old bot", can_write=True))


RULES |= {
    "api_reference": Rule(read=ANYONE),
    "api_schema": Rule(read=ANYONE),
    "api_tokens": Rule(USERS, USERS, data={"name": "Bot", "can_write": "yes"}),
    "revoke_api_token": Rule(write=USERS, data={"token": "$api_token"}),
}
