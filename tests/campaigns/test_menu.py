from bs4 import BeautifulSoup


def test_the_menu_marks_the_page_that_is_open_and_no_other(table):
    def marked(name):
        page = BeautifulSoup(table.page(table.gm, name), "html.parser")
        return {link.text for link in page.select("nav.tabs [aria-current=page]")}

    assert (marked("home"), marked("log"), marked("tables")) == (
        {"Home"},
        {"Log"},
        {"Random tables"},
    )
