"""A team's chain of command, as one viewer may see it."""

from dataclasses import dataclass, field

from campaigns.models import Entry, Member
from organizations.actions.command import is_known_to_team
from organizations.models import Post, Team


@dataclass
class Link:
    """One post in the chain. The dead keep their place in the list, but not in the chart."""

    uid: str
    title: str
    entry: Entry
    is_dead: bool
    is_hidden: bool
    is_leader: bool
    superior_uid: str
    superior_choices: list[tuple[str, str]]
    answers_to: "Link | None" = None
    subordinates: list["Link"] = field(default_factory=list)


class TeamView:
    def __init__(self, viewer: Member, team: Team) -> None:
        self.uid, self.name, self.whereabouts = team.uid, team.name, team.whereabouts
        self.place = team.place_seen_by(viewer)
        posts = list(Post.objects.visible_to(viewer).filter(team=team))
        self.chain = [_link(team, post, posts[:n]) for n, post in enumerate(posts)]
        self.leader = next((link for link in self.chain if link.is_leader), None)
        by_uid = {link.uid: link for link in self.chain}
        for link in self.chain:
            if not (link.is_dead or link.is_leader):
                link.answers_to = _living_superior(link, by_uid) or self.leader
            if link.answers_to:
                link.answers_to.subordinates.append(link)

    @property
    def tops(self) -> list[Link]:
        """Where the chart starts: the leader, if there is one."""
        return [link for link in self.chain if not (link.is_dead or link.answers_to)]


def _link(team: Team, post: Post, seniors: list[Post]) -> Link:
    return Link(
        uid=post.uid,
        title=post.title,
        entry=post.character.entry,
        is_dead=post.character.sheet.dead,
        is_hidden=not is_known_to_team(team.organization, post.membership),
        is_leader=post.character.pk == team.leader_id,
        superior_uid=next((each.uid for each in seniors if each.pk == post.superior_id), ""),
        superior_choices=[("", "Whoever leads"), *((each.uid, str(each)) for each in seniors)],
    )


def _living_superior(link: Link, by_uid: dict[str, Link]) -> Link | None:
    superior = by_uid.get(link.superior_uid)
    while superior and superior.is_dead:
        superior = by_uid.get(superior.superior_uid)
    return superior
