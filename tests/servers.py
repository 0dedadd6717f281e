"""A real server process on a free loopback port."""

import http.client
import socket
import subprocess
import sys
import tempfile
from contextlib import closing


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """It keeps its port across restarts. As a context manager it starts and stops itself."""

    def __init__(self, db, *flags, env=None, command=(sys.executable, "-m", "speeltafel")):
        self.port = 0
        self.process = None
        self._command = [*command, "serve", "--no-open", "--db", str(db), *flags]
        self._env = env
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (it outlives each process)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read().decode()

    def start(self, wait=True):
        command = [*self._command, "--port", str(self.port)]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=self._log, env=self._env, text=True
        )
        announcement = self.process.stdout.readline()
        assert "http://127.0.0.1:" in announcement, self.log
        self.port = int(announcement.partition("127.0.0.1:")[2].partition("/")[0])
        if wait:  # the address comes at once, and this answer when the games are ready
            with closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
                connection.request("GET", "/healthz")
                connection.getresponse()
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
            self.process.communicate(timeout=60)

    __enter__ = start

    def __exit__(self, *_):
        self.stop()
