import re
import subprocess
import sys
import venv
from http.cookiejar import CookieJar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from muster.bootstrap import python_in
from tests.databases import sampled_database
from tests.server import CHECKOUT, running_server


def pip(*arguments):
    command = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments]
    subprocess.run(command, check=True, stdin=subprocess.DEVNULL)


def submit(browser, page_url, form_url, **fields):
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', read(browser, page_url))[1]
    return browser.open(form_url, urlencode({"csrfmiddlewaretoken": token, **fields}).encode())


def read(browser, url):
    with browser.open(url) as response:
        return response.read().decode()


def test_the_wheel_serves_from_any_folder_and_a_player_signs_in_and_rolls(tmp_path, monkeypatch):
    pip("wheel", "--no-deps", "--wheel-dir", tmp_path, CHECKOUT)
    venv.create(tmp_path / "clean", symlinks=sys.platform != "win32")
    python = python_in(tmp_path / "clean")
    pip("--python", python, "install", "--no-compile", *tmp_path.glob("*.whl"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))

    with (
        sampled_database() as url,
        running_server(
            "--demo", data=tmp_path / "data", database_url=url, program=[python.with_name("muster")]
        ) as server,
    ):
        link = re.search(r"Ana \(Player\): (\S+)", server.output)[1]
        home = submit(browser, link, link).url
        submit(browser, f"{home}dice/", f"{home}dice/", expression="3d6 # from the wheel")

        log = read(browser, f"{home}log/")
        assert "from the wheel" in log
        assert read(browser, server.url + re.search(r'href="(/static/css/[^"]+)"', log)[1])
        subprocess.run([python.with_name("muster"), "character", "grit"], check=True)
