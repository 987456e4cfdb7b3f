from accounts.text import clean_line
from campaigns.actions.base import action, record, require_player
from campaigns.models import Event, Member

POST_LENGTH = 2000


@action
def post(*, actor: Member, text: str) -> Event:
    require_player(actor)
    return record(actor, "post.said", {"text": clean_line(text, "message", POST_LENGTH)})
