"""The program as a double click starts it, in an empty home folder, with a browser that only notes its address."""

import json
import os
import select
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.servers import free_port


class DoubleClick:
    def __init__(self, home, command=(sys.executable, "-m", "speeltafel", "open"), env=os.environ):
        self.home, self.command = home, command
        self.process = None
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (it outlives each process)
        home.mkdir(exist_ok=True)
        os.mkfifo(opened := home / "opened")
        self._opened = os.open(opened, os.O_RDWR)
        (browser := home / "browser").write_text(f'#!/bin/sh\necho "$1 $LD_LIBRARY_PATH" >"{opened}"\n')
        browser.chmod(0o755)
        self.data = Path(home, ".local/share/speeltafel")
        self.env = {name: value for name, value in env.items() if not name.startswith("XDG_")}
        self.env |= {"HOME": str(home), "XDG_DATA_HOME": str(self.data.parent), "BROWSER": str(browser)}

    def keep_off_port_8000(self):
        """For a test that has no network namespace of its own."""
        self.data.mkdir(parents=True)
        (self.data / "launcher.json").write_text(json.dumps({"usual_port": free_port()}))
        return self

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read().decode()

    def click(self):
        """The new process, and the address that it gave the browser."""
        process = subprocess.Popen(self.command, env=self.env, stdout=self._log, stderr=self._log)
        if not select.select([self._opened], [], [], 200)[0]:
            process.kill()
            raise AssertionError(f"no browser was opened\n{self.log}")
        address, _, self.browsers_libraries = os.read(self._opened, 4096).decode().strip().partition(" ")
        return process, address

    def start(self):
        self.process, self.address = self.click()
        self.url, _, self.key = self.address.partition("/#launch=")
        return self

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
            self.process.wait(60)

    __enter__ = start

    def __exit__(self, *_):
        self.stop()
