"""Serves as `serve` does, and prints the port."""

import sys

from muster import web_server

if __name__ == "__main__":
    with web_server.listen("127.0.0.1", 0) as listener:
        port = listener.getsockname()[1]
        web_server.run(
            listener, workers=int(sys.argv[1]), when_ready=lambda: print(port, flush=True)
        )
