"""Two servers behind nginx, on one Postgres. Each goes in its turn, and play goes on."""

import secrets
import shutil
import socket
import subprocess
from contextlib import contextmanager

from drills._evening import Evening
from drills._stage import browsers, scratch, serving
from muster.data_folder import DataFolder
from muster.postgres import private_database
from tests.server import wait_until

# The proxy's settings are those of docs/hosting.md, without TLS.
_NGINX = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    upstream muster { server 127.0.0.1:%d; server 127.0.0.1:%d; }
    map $http_upgrade $connection_upgrade { default upgrade; "" close; }
    server {
        listen 127.0.0.1:%d;
        location / {
            proxy_pass http://muster;
            proxy_http_version 1.1;
            proxy_set_header Host $http_host;
            proxy_set_header X-Forwarded-Proto $scheme;
            proxy_set_header X-Forwarded-For $remote_addr;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection $connection_upgrade;
        }
    }
}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextmanager
def nginx(folder, *ports):
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert program, "Install nginx first."
    (folder / "nginx.conf").write_text(_NGINX % ports)
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as proxy:
        try:
            wait_until(lambda: (folder / "nginx.pid").exists() or proxy.poll() is not None)
            assert proxy.poll() is None, "nginx did not start."
            yield
        finally:
            proxy.terminate()


def main():
    with scratch() as folder, private_database(DataFolder(folder)) as url:
        front = free_port()
        shared = {
            "database_url": url,
            "MUSTER_URL": f"http://127.0.0.1:{front}",
            "MUSTER_SECRET_KEY": secrets.token_urlsafe(48),
        }
        with (
            serving("--demo", data=folder / "first", **shared) as first,
            serving(data=folder / "second", **shared) as second,
            nginx(folder, port := first.port, second.port, front),
            browsers() as devices,
        ):
            evening = Evening(devices, first)
            assert evening.phone.url.startswith(shared["MUSTER_URL"])
            evening.survive("The first stopped", first.process.terminate)
            first.process.wait()
            evening.survive("The second alone", lambda: None)
            with serving(data=folder / "first", port=port, **shared):
                evening.survive("The second killed", second.process.kill)
                evening.end(url)


if __name__ == "__main__":
    main()
