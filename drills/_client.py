import http.client
import secrets
from urllib.parse import urlencode, urlsplit


class Client:
    """Sends what a page's forms would, as the person who is signed in on that page."""

    def __init__(self, page):
        self._home = urlsplit(page.url)
        self._cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
        self._led_to = None

    def get(self, path, *, is_htmx=True):
        return self._ask("GET", path, None, {"HX-Request": str(is_htmx).lower()})

    def create(self, path, fields, files=None):
        """The address that the form leads on to."""
        status, text = self.post(path, fields, files)
        assert status == 200, text
        return self._led_to

    def post(self, path, fields, files=None):
        """The status and the text. The status is 0 if no answer came."""
        if not files:
            body, kind = urlencode(fields).encode(), "application/x-www-form-urlencoded"
        else:
            boundary = secrets.token_hex()
            parts = [(f'"{name}"', value.encode()) for name, value in fields.items()]
            parts += [
                (f'"{name}"; filename="{file}"', data) for name, (file, data) in files.items()
            ]
            opening = f"--{boundary}\r\nContent-Disposition: form-data; name="
            body = b"".join(
                f"{opening}{name}\r\n\r\n".encode() + data + b"\r\n" for name, data in parts
            )
            body += f"--{boundary}--\r\n".encode()
            kind = f"multipart/form-data; boundary={boundary}"
        token = self._cookies["muster_csrf"]
        return self._ask("POST", path, body, {"Content-Type": kind, "X-CSRFToken": token})

    def _ask(self, method, path, body, headers):
        cookies = "; ".join(f"{name}={value}" for name, value in self._cookies.items())
        path = path if path.startswith("/") else self._home.path + path
        connection = http.client.HTTPConnection(self._home.netloc, timeout=90)
        try:
            connection.request(
                method, path, body, {"Cookie": cookies, "HX-Request": "true"} | headers
            )
            response = connection.getresponse()
            self._led_to = response.getheader("HX-Redirect")
            return response.status, response.read().decode(errors="replace")
        except (OSError, http.client.HTTPException) as error:
            return 0, str(error)
        finally:
            connection.close()
