import pytest

from play.charts import LineChart

pytestmark = pytest.mark.django_db


def figures(response, chart=None):
    return dict((chart or response.context["chart"]).rows)


@pytest.mark.parametrize(
    ("show", "expected"),
    [("exactly", [27 / 216, 1 / 20]), ("at_least", [0.625, 0.55]), ("at_most", [0.5, 0.5])],
)
def test_expressions_are_charted_together_with_a_table(client, show, expected):
    response = client.get("/lab/", {"dice": ["3d6", "1d20"], "show": show})
    assert figures(response)[10] == pytest.approx(expected)
    assert list(figures(response)) == list(range(1, 21))
    assert response.text.count("<polyline") == 2
    assert '<th scope="row">10</th>' in response.text


def test_one_bad_expression_leaves_the_others_charted(client):
    response = client.get("/lab/", {"dice": ["2d6x10", "2d6", "<b>"]})
    assert [series.label for series in response.context["chart"].series] == ["2d6"]
    assert "<mark>" in response.text
    assert "<b>" not in response.text


@pytest.mark.parametrize(
    "text", ["5", "1d1", "1000d6", "1d10000", "3d6!", "1d6*1000000", "4dF-9", "2d6 >= 7"]
)
def test_any_shape_of_distribution_fits_the_chart(client, text):
    chart = client.get("/lab/", {"dice": text}).context["chart"]
    [series] = chart.series
    assert 0 < len(series.points) <= 151
    assert all(0 <= x <= 100 and 0 <= y <= 100 for x, y in series.points)
    assert 0 < len(chart.x_marks) <= 10


def test_systems_are_compared_across_ranks(client):
    response = client.get("/lab/systems/", {"system": ["starnova", "starperc"]})
    chances = figures(response, response.context["charts"][0])
    assert [chances[rank][0] for rank in range(3)] == pytest.approx([1 / 12, 11 / 36, 287 / 432])
    assert [chances[rank][1] for rank in range(3)] == pytest.approx([0.10, 0.45, 0.50])


def test_the_table_of_opposed_chances(client):
    contests = client.get("/lab/opposed/", {"system": "starkarma"}).context["contests"]
    assert (contests[4][3], contests[2][1], contests[2][3]) == ((1, 0, 0), (0, 1, 0), (0, 0, 1))
    even = client.get("/lab/opposed/").context["contests"][2][2]
    assert even.win == pytest.approx(even.lose)


def test_a_chart_has_round_marks():
    chart = LineChart.of("", "", [("", {3: 0.01, 18: 0.125})])
    assert [mark.label for mark in chart.y_marks] == ["0%", "5%", "10%", "15%"]
    assert [mark.label for mark in chart.x_marks] == [str(n) for n in range(4, 19, 2)]
