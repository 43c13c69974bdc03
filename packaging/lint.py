"""Run the formatters and linters on the project's files. `./dev lint` supplies the tools.

A clean clang-tidy result is remembered under a hash of the configuration, the command and every
file that the source includes, so only what changed is checked again, in any checkout.
"""

import argparse
import hashlib
import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build/lint"
# Clang does not know these, or would refuse a precompiled header that was made without them.
ONLY_FOR_GCC = ("-mno-direct-extern-access", "--param=", "-Werror", "-fno-plt", "-fno-semantic-interposition", "-fPIE")
USES_WORTH_PRECOMPILING = 3


def output_of(*command: str, folder: Path = ROOT) -> str:
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


def passes(command: list[str], files: list[str]) -> bool:
    return not files or subprocess.run([*command, *files], cwd=ROOT, check=False).returncode == 0


def project_files() -> list[str]:
    listed = output_of("git", "ls-files", "--cached", "--others", "--exclude-standard").splitlines()
    # The source in a test case is a job's, and only input to Culprit.
    return [name for name in listed if (ROOT / name).is_file() and not name.startswith("tests/cases/")]


def is_script(name: str, suffix: str, interpreter: bytes) -> bool:
    with (ROOT / name).open("rb") as file:
        first_line = file.readline(100)
    return name.endswith(suffix) or (first_line.startswith(b"#!") and interpreter in first_line)


@cache
def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


@cache
def compiler_headers(compiler: str) -> list[str]:
    """Point Clang at the standard library and system headers of the compiler that builds the project."""
    sysroot = output_of(compiler, "-print-sysroot").strip()
    gcc_folder = Path(output_of(compiler, "-print-libgcc-file-name").strip()).parent
    return [f"--gcc-install-dir={gcc_folder}", *([f"--sysroot={sysroot}"] if sysroot else [])]


class Unit(NamedTuple):
    """How the build compiles one source."""

    source: Path
    compiler: str
    flags: list[str]
    precompiled: Path | None  # the header that is included ahead of the source


def unit_of(source: Path, command: str) -> Unit:
    compiler, *flags = shlex.split(command)
    flags = flags[: flags.index("-o")]
    precompiled = None
    if "-include" in flags:
        at = flags.index("-include")
        precompiled = Path(flags[at + 1])
        del flags[at : at + 2]
    return Unit(source, compiler, [flag for flag in flags if not flag.startswith(ONLY_FOR_GCC)], precompiled)


def own_files(unit: Unit) -> list[Path]:
    """The source and the project's headers that it includes. The libraries' headers are kept out of reach for speed."""
    flags = [flag for flag in unit.flags if flag.startswith(("-I", "-D", "-std="))]
    rule = output_of(unit.compiler, *flags, "-nostdinc", "-MM", str(unit.source), folder=BUILD)
    return [BUILD / name for name in shlex.split(rule.replace("\\\n", " "))[1:]]


def record_of(unit: Unit, results: Path) -> Path:
    """The file that exists if the unit, as it is now, has passed."""
    inputs = [ROOT / ".clang-tidy", ROOT / "packaging/toolchain/lint.yml", *own_files(unit)]
    identity = json.dumps([str(unit.source), unit.compiler, unit.flags, [digest(path) for path in inputs]])
    return results / hashlib.sha256(identity.replace(str(ROOT), "").encode()).hexdigest()


def precompile(unit: Unit, output: Path) -> None:
    flags = [*unit.flags, *compiler_headers(unit.compiler), "--no-default-config", "-w", "-fpch-instantiate-templates"]
    subprocess.run(["clang", *flags, "-x", "c++-header", str(unit.precompiled), "-o", output], cwd=BUILD, check=True)


def tidy(unit: Unit, precompiled: Path | None, record: Path) -> bool:
    flags = [
        *unit.flags,
        *compiler_headers(unit.compiler),
        *(["-include-pch", str(precompiled)] if precompiled else []),
    ]
    command = ["clang-tidy", "--quiet", str(unit.source), "--", *flags]
    run = subprocess.run(command, cwd=BUILD, check=False, capture_output=True, text=True)
    if run.returncode != 0:
        print(run.stdout or run.stderr, flush=True)
        return False
    record.touch()
    return True


def tidy_all(sources: list[str], results: Path) -> bool:
    results.mkdir(parents=True, exist_ok=True)
    database = json.loads((BUILD / "compile_commands.json").read_text())
    known = {path: unit_of(path, entry["command"]) for entry in database for path in [Path(entry["file"]).resolve()]}
    unbuilt = [source for source in sources if ROOT / source not in known]
    for source in unbuilt:
        print(f"{source}: no CMake target builds this file")
    units = [known[ROOT / source] for source in sources if source not in unbuilt]

    jobs = int(os.environ.get("CULPRIT_JOBS", len(os.sched_getaffinity(0))))
    with tempfile.TemporaryDirectory(dir=BUILD) as scratch, ThreadPoolExecutor(jobs) as pool:
        records = pool.map(lambda unit: record_of(unit, results), units)
        changed = [(unit, record) for unit, record in zip(units, records, strict=True) if not record.exists()]
        uses = Counter(unit.precompiled for unit, _ in changed)
        headers = [header for header, count in uses.items() if header and count >= USES_WORTH_PRECOMPILING]
        compiled: dict[Path | None, Path] = {header: Path(scratch, f"{n}.pch") for n, header in enumerate(headers)}
        # CMake lists the compiling of each such header under the name of an empty source beside it.
        list(pool.map(lambda header: precompile(known[Path(f"{header}.cxx").resolve()], compiled[header]), headers))
        runs = [pool.submit(tidy, unit, compiled.get(unit.precompiled), record) for unit, record in changed]
        return all([run.result() for run in runs]) and not unbuilt


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, required=True, help="where clean clang-tidy results are remembered")
    parser.add_argument("--fix", action="store_true", help="only reformat the files")
    parser.add_argument("paths", nargs="*", help="files or folders; by default the whole project")
    options = parser.parse_args()

    files = [name for name in project_files() if name.startswith(tuple(options.paths) or "")]
    cpp = [name for name in files if name.endswith((".cpp", ".h"))]
    python = [name for name in files if is_script(name, ".py", b"python")]
    shell = [name for name in files if is_script(name, ".sh", b"bash")]
    ruff_options = ["--quiet", "--no-cache", "--line-length=120"]
    if options.fix:
        return 0 if passes(["clang-format", "-i"], cpp) and passes(["ruff", "format", *ruff_options], python) else 1

    checks = {
        "clang-format": passes(["clang-format", "--dry-run", "--Werror"], cpp),
        "shellcheck": passes(["shellcheck", "--external-sources"], shell),
        "ruff format": passes(["ruff", "format", "--check", *ruff_options], python),
        "ruff check": passes(["ruff", "check", "--select=E,F,I,UP,SIM,W", *ruff_options], python),
        "mypy": passes(["mypy", "--strict", "--scripts-are-modules", f"--cache-dir={BUILD}/mypy"], python),
        "clang-tidy": tidy_all([name for name in cpp if name.endswith(".cpp")], options.cache),
    }
    failed = [name for name, passed in checks.items() if not passed]
    print(f"lint: {', '.join(failed)} failed" if failed else "lint: clean")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
