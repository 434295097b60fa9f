"""Real processes, for what cannot be seen from inside one."""

import subprocess
import sys
import time

import psutil


def python(*arguments):
    command = [sys.executable, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def still_runs(process):
    """After a few seconds in which to end."""
    for _ in range(200):
        try:
            if process.status() == psutil.STATUS_ZOMBIE:
                return False
        except psutil.NoSuchProcess:
            return False
        time.sleep(0.05)
    return True
