#!/usr/bin/env python3
"""Times a clean release build beside that of an earlier version, and prints the table.

usage: benches/build.py EARLIER

EARLIER is a folder with that version's source. docs/benchmarks.md says how to make one.
A build takes minutes, and a shared machine's speed drifts in that time. So the two take short
turns: one runs on all cores while the other is paused.
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measure import ROOT, heading, row

TURN_SECONDS = 3


class Build:
    """A build into an empty folder, which runs only in its turns."""

    def __init__(self, source: Path, target: Path) -> None:
        subprocess.run(["cargo", "fetch", "--locked", "--quiet"], cwd=source, check=True)
        self.source = source
        self.target = target
        self.process: subprocess.Popen[bytes] | None = None
        self.seconds = 0.0

    def is_done(self) -> bool:
        return self.process is not None and self.process.returncode is not None

    def take_turn(self) -> None:
        began = time.perf_counter()
        if self.process is None:
            command = ["cargo", "build", "--release", "--frozen", "--quiet", "--target-dir", str(self.target)]
            # In a group of its own, a signal reaches its compilers too.
            self.process = subprocess.Popen(command, cwd=self.source, start_new_session=True)
        else:
            os.killpg(self.process.pid, signal.SIGCONT)
        try:
            if self.process.wait(TURN_SECONDS) != 0:
                sys.exit(f"the build of {self.source} failed")
        except subprocess.TimeoutExpired:
            os.killpg(self.process.pid, signal.SIGSTOP)
        self.seconds += time.perf_counter() - began

    def end(self) -> None:
        """Leaves no paused compiler behind, after Ctrl-C or the other build's failure."""
        if self.process is not None and not self.is_done():
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        earlier = Build(Path(sys.argv[1]), Path(scratch, "earlier"))
        now = Build(ROOT, Path(scratch, "now"))
        try:
            while unfinished := [build for build in (earlier, now) if not build.is_done()]:
                for build in unfinished:
                    build.take_turn()
        finally:
            earlier.end()
            now.end()
    heading("Job", "Earlier", "Now", "Ratio")
    ratio = now.seconds / earlier.seconds
    row("A clean release build", f"{earlier.seconds:.0f} s", f"{now.seconds:.0f} s", f"{ratio:.2f}")


if __name__ == "__main__":
    main()
