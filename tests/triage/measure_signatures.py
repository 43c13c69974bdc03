"""Count the false merges and false splits of signatures, on folders of labelled logs and on rewritten copies of them.

A copy must keep its root cause's signature. Two logs may share one only if same_failures.txt puts them on one line.
"""

import argparse
import itertools
import re
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from support import ROOT, logs_in, report

HOSTS = re.compile(
    r"ON (\S+) CANCELLED|\bhost +: (\S+)|^([a-z][\w.-]+):\d+:\d+ \[|^\[([a-z][\w.-]+):\d{4,}\]|on node (\S+) exited"
    r"|srun: error: ([\w.-]+): task|(\S+) (?:kernel:|systemd\[)",
    re.MULTILINE,
)


def other_digits(text: str) -> str:
    return text.translate(str.maketrans("123456789", "234567891"))


def other_machine(log: str) -> str:
    hosts = sorted({name for match in HOSTS.findall(log) for name in match if len(name) > 2})
    for index, host in enumerate(hosts):
        log = re.sub(rf"(?<![\w.-]){re.escape(host)}(?![\w-])", f"hpc-b{index + 40}", log)
    log = re.sub(r"\b(?:10|172|192)(?:\.\d{1,3}){3}\b", "10.200.3.77", log)
    return re.sub(r"(?i)\b((?:pid|tid|process|job|stepid)[ =:]+|==)(\d{3,})", lambda m: m[1] + other_digits(m[2]), log)


def other_path(log: str) -> str:
    log = re.sub(r"/(?:home|Users)/[\w.-]+/", "/home/m.okafor/", log)
    log = re.sub(r"(?<=:\\Users\\)[\w.-]+", "mo", log)
    return re.sub(r"(?<![\w./:<-])/(?!dev/|proc/|sys/|tmp/)[\w.-]+(?=/[\w.-])", "/lustre/proj-x7/shared", log)


def other_time(log: str) -> str:
    log = re.sub(r"\b20(\d\d)([-/]\d\d[-/]\d\d)", lambda m: f"20{int(m[1]) + 4:02}{m[2]}", log)
    return re.sub(r"(?<![\d:])(\d\d)(:\d\d:\d\d)(?![\d:])", lambda m: f"{(int(m[1]) + 24 - 1) % 24:02}{m[2]}", log)


def other_rank(log: str) -> str:
    return re.sub(
        r"(?i)(rank[ _]*[:=]? *|\[default|attempt_0/|\bcuda:|\bGPU )(\d+)\b", lambda m: m[1] + str(int(m[2]) ^ 1), log
    )


def other_addresses(log: str) -> str:
    def moved(match: re.Match[str]) -> str:
        return f"0x{int(match[1], 16) + 0xA3C5F000:0{len(match[1])}x}"

    return re.sub(r"\b0x(0*[1-9a-f][0-9a-f]{9,11})\b", moved, log)


def all_at_once(log: str) -> str:
    return other_machine(other_path(other_time(other_rank(other_addresses(log)))))


REWRITES = [other_machine, other_path, other_time, other_rank, other_addresses, all_at_once]


def signature(log: Path) -> str | None:
    failures = report(log)["failures"]
    return next((str(failure["signature"]) for failure in failures if failure["role"] == "root"), None)


def rewritten(log: Path, rewrite: Callable[[str], str], folder: Path) -> Path | None:
    """Return None if the rewrite changes nothing."""
    changed = False
    for file in [path for path in log.rglob("*") if path.is_file()] if log.is_dir() else [log]:
        raw = file.read_bytes()
        encoding = "utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "latin-1"
        text = rewrite(raw.decode(encoding))
        changed = changed or text != raw.decode(encoding)
        copy = folder / log.name / rewrite(str(file.relative_to(log))) if log.is_dir() else folder / log.name
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(text.encode(encoding))
    return folder / log.name if changed else None


@dataclass
class Figures:
    logs: int = 0
    copies: int = 0
    split_copies: list[str] = field(default_factory=list)
    same_pairs: int = 0
    split_pairs: list[str] = field(default_factory=list)
    different_pairs: int = 0
    merged_pairs: list[str] = field(default_factory=list)


def measure(folders: list[Path]) -> Figures:
    figures = Figures()
    signatures: dict[str, str] = {}
    for log in (log for folder in folders for log in logs_in(folder)):
        name = f"{log.parent.name}/{log.stem}"
        if name in signatures or (original := signature(log)) is None:
            continue
        signatures[name] = original
        for rewrite in REWRITES:
            with tempfile.TemporaryDirectory() as scratch:
                if copy := rewritten(log, rewrite, Path(scratch)):
                    figures.copies += 1
                    figures.split_copies += [f"{name}, {rewrite.__name__}"] if signature(copy) != original else []
    figures.logs = len(signatures)
    rows = (ROOT / "tests/triage/same_failures.txt").read_text().splitlines()
    same = [set(row.split("#")[0].split()) for row in rows]
    for first, second in itertools.combinations(signatures, 2):
        equal = signatures[first] == signatures[second]
        if any({first, second} <= names for names in same):
            figures.same_pairs += 1
            figures.split_pairs += [] if equal else [f"{first}, {second}"]
        else:
            figures.different_pairs += 1
            figures.merged_pairs += [f"{first}, {second}"] if equal else []
    return figures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, help="each holds logs and a labels.jsonl")
    figures = measure(parser.parse_args().folders)
    print(f"{figures.logs} logs with a root cause")
    for title, wrong, total in [
        ("false splits of rewritten copies", figures.split_copies, figures.copies),
        ("false splits of pairs with the same failure", figures.split_pairs, figures.same_pairs),
        ("false merges of pairs with different failures", figures.merged_pairs, figures.different_pairs),
    ]:
        print(f"{title}: {len(wrong)} of {total}", *wrong, sep="\n    ")
    return 0


if __name__ == "__main__":
    sys.exit(main())
