"""Time, size and memory of the largest usual PDFs, start-up included.

python -m benchmarks.printing
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ORDERS = ["deck", "deck --pieces colours", "booklet --count 1000 --levels 1,2,3,4"]

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "out.pdf")
        for order in ORDERS:
            started = time.perf_counter()
            command = [sys.executable, "-m", "speeltafel", "print", *order.split(), "-o", file]
            _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
            assert status == 0
            size, memory = file.stat().st_size / 1e6, usage.ru_maxrss * 1024 / 1e6
            print(f"{order}: {time.perf_counter() - started:.1f} s, {size:.2f} MB, {memory:.0f} MB of memory")
