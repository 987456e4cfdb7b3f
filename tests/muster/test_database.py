import pytest

from muster import database
from muster.data_folder import DataFolder
from muster.errors import SetupError
from tests.databases import fresh_database


@pytest.fixture
def refusal_of(monkeypatch, tmp_path):
    def refusal_of(url):
        with monkeypatch.context() as patch:
            patch.setenv("DATABASE_URL", url)
            with pytest.raises(SetupError) as refusal, database.available(DataFolder(tmp_path)):
                pass
        return str(refusal.value)

    return refusal_of


@pytest.mark.parametrize(
    "url", ["mysql://gm:swordfish@/muster", "swordfish", "postgres://gm:swordfish%zz@/muster"]
)
def test_a_malformed_url_is_refused_without_repeating_it(refusal_of, url):
    message = refusal_of(url)
    assert "DATABASE_URL is not like postgres://" in message
    assert "swordfish" not in message


def test_a_server_that_is_too_old_is_refused(refusal_of, monkeypatch):
    monkeypatch.setattr(database, "OLDEST_VERSION", 99)
    with fresh_database() as url:
        assert "Muster needs 99 or newer" in refusal_of(url)


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "UTF8"])
def test_a_database_that_knows_only_english_letters_is_refused(refusal_of, encoding):
    with fresh_database(f"TEMPLATE template0 ENCODING '{encoding}' LOCALE 'C'") as url:
        assert "cannot compare letters" in refusal_of(url)


def test_a_user_who_may_not_create_tables_is_told_how_to_allow_it(refusal_of):
    with fresh_database() as url:
        assert "OWNER TO" in refusal_of(f"{url}?options=-crole%3Dpg_read_all_data")
