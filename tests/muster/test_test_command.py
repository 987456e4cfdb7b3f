from tests.server import manage

INNER_TEST = """
import os, psycopg

def test_the_setting():
    assert "MUSTER_URL" not in os.environ
    assert os.environ["MUSTER_DATA"] != os.environ["USERS_DATA"]
    with psycopg.connect(os.environ["DATABASE_URL"]) as connection:
        assert connection.execute("SHOW fsync").fetchone() == ("off",)

def test_that_fails():
    assert False
"""


def test_it_ignores_the_users_data_and_passes_on_pytests_verdict(tmp_path):
    inner, users_data = tmp_path / "test_inner.py", tmp_path / "data"
    inner.write_text(INNER_TEST)
    result = manage(
        *("test", inner, "--quiet"),
        data=users_data,
        database_url="not even a URL",
        MUSTER_URL="https://muster.example",
        USERS_DATA=str(users_data),
    )
    assert "1 failed, 1 passed" in result.stdout
    assert result.returncode == 1
    assert not users_data.exists()
