"""A real PostgreSQL of our own, on a free loopback port."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.servers import free_port


class Postgres:
    def __init__(self, *, durable=False):
        self.port = free_port()
        self._folder = Path(tempfile.mkdtemp(prefix="speeltafel-postgres-"))
        self._names = (f"test{number}" for number in itertools.count())
        self._settings = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync={'on' if durable else 'off'}"
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=test", "--encoding=UTF8", "--locale=C")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log", "-o", self._settings)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self, settings=""):
        name = next(self._names)
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {settings}")
        return self._url(name)

    def _url(self, database):
        return f"postgresql://test@127.0.0.1:{self.port}/{database}"

    def _run(self, program, *arguments):
        # Debian keeps these off the PATH.
        path = os.pathsep.join([*map(str, Path("/usr/lib/postgresql").glob("*/bin")), os.environ["PATH"]])
        command = [shutil.which(program, path=path) or program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, check=True, user=self._user, cwd=self._folder, stdout=subprocess.DEVNULL)
