"""Machines of the test's own, as network namespaces. Nothing that happens in them reaches a real network."""

import ctypes
import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex

_CLONE_NEWNET = 0x40000000


class Machine:
    def __init__(self):
        self.name = f"speeltafel-{token_hex(4)}"
        subprocess.run(["ip", "netns", "add", self.name], check=True)
        self.ip("link set lo up")

    def ip(self, command):
        subprocess.run(["ip", "-n", self.name, *command.split()], check=True)

    def connect(self, address, other, others_address, adapter="wlan0"):
        self.ip(f"link add {adapter} type veth peer name {adapter} netns {other.name}")
        for machine, own in ((self, address), (other, others_address)):
            machine.ip(f"address add {own}/24 dev {adapter}")
            machine.ip(f"link set {adapter} up")

    def plug_in(self, address):
        """An adapter with nobody at the other end."""
        self.ip("link add wlan0 type veth peer name nobody")
        for step in (f"address add {address}/24 dev wlan0", "link set wlan0 up", "link set nobody up"):
            self.ip(step)

    @contextmanager
    def inside(self):
        """The sockets, threads and processes that this thread makes meanwhile are this machine's."""
        with Path("/proc/thread-self/ns/net").open() as outside, Path("/run/netns", self.name).open() as here:
            _enter(here)
            try:
                yield
            finally:
                _enter(outside)

    def remove(self):
        subprocess.run(["ip", "netns", "delete", self.name], check=True)


def _enter(namespace):
    if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), _CLONE_NEWNET):
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def eventually(ask, seconds=90, despite=()):
    """The first true answer, for programs that give no sign when they are ready."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            if answer := ask():
                return answer
        except despite:
            if time.monotonic() > deadline:
                raise
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


@contextmanager
def running(command, **settings):
    process = subprocess.Popen(command, **settings)
    try:
        yield process
    finally:
        process.terminate()
        process.wait(60)
