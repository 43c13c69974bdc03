"""What the end-to-end tests of culprit-cli share. CTest sets CULPRIT_CLI."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
CLI = os.environ.get("CULPRIT_CLI", str(ROOT / "build/release/bin/culprit-cli"))
SAMPLES = ROOT / "resources/samples"

OUT_OF_MEMORY = """Traceback (most recent call last):
  File "/home/ana/train.py", line 40, in main
    step(batch)
torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB
"""


def cli(*arguments: str | Path, given: str = "") -> subprocess.CompletedProcess[str]:
    environment = {**os.environ, "XDG_CONFIG_HOME": "/nonexistent"}
    return subprocess.run([CLI, *arguments], input=given, env=environment, capture_output=True, text=True, check=False)


def report(*arguments: str | Path, given: str = "") -> Any:
    result = cli(*arguments, "--format", "json", given=given)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def logs_in(folder: Path) -> list[Path]:
    return [folder / json.loads(row)["file"] for row in (folder / "labels.jsonl").read_text().splitlines()]


def all_cases() -> list[Path]:
    return [log for folder in sorted((ROOT / "tests/cases").iterdir()) for log in logs_in(folder)]


class InFolder(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory(prefix="culprit-test-", ignore_cleanup_errors=True)
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path
