"""`kl serve --lan`, with made-up adapters and listening on loopback alone."""

import io
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace
from urllib.parse import urlsplit

import httpx
import pytest
import segno

from kl_tracker import limits
from kl_tracker.web.server import network

ON_LOOPBACK = """
from types import SimpleNamespace as One
import ifaddr
from kl_tracker.web.server import listener
from kl_tracker.__main__ import main

ifaddr.get_adapters = lambda: [
    One(nice_name=name, ips=[One(ip=address, nice_name=name)])
    for name, address in [("Ethernet 2", "192.168.56.1"), ("Wi-Fi", "192.168.86.20")]
]
listener._EVERYWHERE = "127.0.0.1"
main()
"""


@contextmanager
def serving(port, *more):
    """Yields what the terminal showed, and the first address in it."""
    command = [sys.executable, "-X", "utf8", "-c", ON_LOOPBACK, "serve", "--lan", "--port", str(port), *more]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            shown = ""
            while "Serving at" not in (line := server.stdout.readline()):
                assert line, shown
                shown += line
            yield shown, urlsplit(line.split()[-1])
        finally:
            server.terminate()


def phone_at(address):
    """It names the computer as a phone would, and connects over loopback."""
    return httpx.Client(
        base_url=f"http://127.0.0.1:{address.port}",
        headers={"host": address.netloc},
        trust_env=False,
        timeout=60,
    )


@pytest.mark.slow
def test_a_phone_stays_paired_until_that_is_revoked(kl):
    kl.table("kingdom: [dl:21]")
    with serving(0) as (shown, address):
        segno.make(address.geturl(), micro=False, error="l").terminal(
            code := io.StringIO(), compact=True, border=2
        )
        assert code.getvalue() in shown and address.hostname == "192.168.86.20"
        phone = phone_at(address)
        assert "not paired" in phone.get("/", headers={"accept": "text/html"}).text
        welcome = phone.get(f"/?{address.query}")
        assert (welcome.status_code, welcome.headers["location"]) == (303, "/")
        assert "HttpOnly" in welcome.headers["set-cookie"] and "Fleet Maneuvers" in phone.get("/").text

        before = kl.stored()
        too_large = phone.post(
            "/c/1/upload", files={"file": ("big.yaml", b" " * (limits.EXPORT_FILE_BYTES + 20_000))}
        )
        assert too_large.status_code == 413 and "is larger than" in too_large.text
        long_table = phone.post(
            "/c/1/upload", files={"file": ("long.yaml", b"#" * (limits.HANDWRITTEN_FILE_BYTES + 1))}
        )
        assert long_table.status_code == 422 and kl.stored() == before
        assert (
            phone.post("/c/1/upload", files={"file": ("Two.yaml", b"kingdom:\r\n- dl:83\r\n")}).status_code
            == 303
        )
        assert list(kl.cards()) == ["dl:83"]

    with serving(address.port) as (_, again):
        assert again == address and phone.get("/c/1/").status_code == 200
        kl("serve --revoke")
        assert [phone.get(path).status_code for path in ("/c/1/", f"/?{address.query}")] == [403, 403]

    with serving(address.port) as (_, renewed):
        assert renewed.query != address.query and phone.get("/c/1/").status_code == 403
        phone.get(f"/?{renewed.query}")
        assert phone.post("/c/1/revoke").status_code == 303 and phone.get("/c/1/").status_code == 403


@pytest.mark.parametrize(
    ("virtual", "real"),
    [
        (("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"), ("Intel(R) Wi-Fi 6", "192.168.86.20")),
        (("Ethernet 3", "192.168.56.1"), ("Wi-Fi", "10.0.0.7")),
        (("Hyper-V Virtual Ethernet Adapter", "192.168.16.33"), ("Realtek PCIe", "192.168.178.4")),
        (("bridge100", "192.168.64.1"), ("en0", "172.20.10.3")),
        (("docker0", "172.17.0.1"), ("wlan0", "192.168.1.9")),
        (("utun4", "10.8.0.2"), ("en0", "10.9.1.15")),
    ],
)
def test_a_real_adapter_comes_before_a_virtual_one(monkeypatch, virtual, real):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address, nice_name=name)])
        for name, address in (("lo", "127.0.0.1"), virtual, ("eth1", "169.254.3.3"), real)
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    assert network.network_addresses() == [real[1], virtual[1]]
