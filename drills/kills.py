"""`kill -9` a worker, one of Postgres's processes, and Postgres itself, in the middle of play."""

import psutil

from drills._evening import Evening
from drills._stage import browsers, postmaster, private_url, say, scratch, serving


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if "--multiprocessing-fork" in child.cmdline()]


def a_connection_of(postgres):
    return next(child for child in postgres.children() if "[local]" in " ".join(child.cmdline()))


def kill(*processes):
    assert processes
    for process in processes:
        process.kill()


def main():
    with scratch() as data, serving("--demo", "--workers", 2, data=data) as server:
        faults = {
            "One worker killed": lambda: kill(workers_of(server)[0]),
            "Every worker killed": lambda: kill(*workers_of(server)),
            "A Postgres backend killed": lambda: kill(a_connection_of(postmaster(data))),
            "Postgres killed": lambda: kill(postmaster(data)),
        }
        with browsers() as devices:
            evening = Evening(devices, server)
            for fault, strike in faults.items():
                evening.survive(fault, strike)
            evening.end(private_url(data))
        postgres = postmaster(data)
    assert server.process.returncode == 0, server.process.returncode
    assert not postgres.is_running() or postgres.status() == psutil.STATUS_ZOMBIE
    say("serve then stopped cleanly, and took the new Postgres with it.")


if __name__ == "__main__":
    main()
