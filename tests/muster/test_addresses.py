import pytest

from muster import addresses
from muster.addresses import Addresses, choose_lan_address
from muster.errors import SetupError


def test_on_loopback_only_this_machines_names_are_allowed():
    found = Addresses.of("::1", 8000)
    assert (found.base, found.lan) == ("http://[::1]:8000", None)
    assert found.allowed_hosts == ["localhost", "127.0.0.1", "[::1]"]


def test_on_every_interface_links_use_the_lan_address(monkeypatch):
    monkeypatch.setattr(addresses, "_own_addresses", lambda: [("wlan0", "192.168.1.20")])
    found = Addresses.of("0.0.0.0", 8000)
    assert (found.local, found.base) == ("http://127.0.0.1:8000", "http://192.168.1.20:8000")
    assert found.allowed_hosts == ["*"]


def test_on_one_interface_that_is_the_lan_address():
    assert Addresses.of("10.0.0.5", 80).lan == "http://10.0.0.5:80"


def test_a_public_address_comes_first_and_is_allowed(monkeypatch):
    monkeypatch.setenv("MUSTER_URL", "https://muster.example/")
    found = Addresses.of("127.0.0.1", 8000)
    assert found.base == "https://muster.example"
    assert "muster.example" in found.allowed_hosts


@pytest.mark.parametrize("url", ["muster.example", "https://muster.example/rpg", "http://[x"])
def test_a_malformed_public_address_is_refused(monkeypatch, url):
    monkeypatch.setenv("MUSTER_URL", url)
    with pytest.raises(SetupError, match="MUSTER_URL"):
        Addresses.of("127.0.0.1", 8000)


@pytest.mark.parametrize(
    ("interfaces", "expected"),
    [
        ({"docker0": "172.17.0.1", "virbr0": "192.168.122.1", "eth0": "10.0.0.5"}, "10.0.0.5"),
        ({"en0": "192.168.1.20", "en5": "10.8.0.2", "utun3": "100.64.0.9"}, "192.168.1.20"),
        ({"lo": "127.0.0.1", "eth0": "169.254.7.7"}, None),
    ],
)
def test_the_lan_address_is_one_that_phones_can_reach(interfaces, expected):
    assert choose_lan_address(list(interfaces.items())) == expected
