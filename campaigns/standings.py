"""Counting a ballot: a pitch gets a point from each player for each pitch that they put lower."""

from dataclasses import dataclass

from django.contrib.humanize.templatetags.humanize import ordinal

from campaigns.models import Ballot, Pitch, Ranking


@dataclass(frozen=True)
class Standing:
    pitch: Pitch
    points: int
    places: list[tuple[str, str]]


class Standings:
    def __init__(self, ballot: Ballot) -> None:
        self.rankings = list(ballot.rankings.select_related("voter"))
        rows = [_standing(pitch, self.rankings) for pitch in ballot.pitches.all()]
        self.rows = sorted(rows, key=lambda row: -row.points)
        best = self.rows[0].points
        self.leaders = [row.pitch for row in self.rows if self.rankings and row.points == best]

    @property
    def is_tied(self) -> bool:
        return len(self.leaders) > 1


def _standing(pitch: Pitch, rankings: list[Ranking]) -> Standing:
    points = sum(
        other > ranking.places[pitch.uid]
        for ranking in rankings
        for other in ranking.places.values()
    )
    places = [(str(each.voter), str(ordinal(each.places[pitch.uid]))) for each in rankings]
    return Standing(pitch, points, places)
