"""Find what a program needs, and copy it so that it runs without the toolchain."""

import os
import re
import shutil
import subprocess
from pathlib import Path

GLIBC = re.compile(r"(ld-linux-x86-64|libc|libdl|libm|libpthread|libresolv|librt|libutil)\.so\.\d")


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def needed_libraries(files: list[Path], available: dict[str, Path]) -> dict[str, Path]:
    """By the names that the loader asks for, all that the files need, directly or not, but for glibc."""
    found: dict[str, Path] = {}
    pending = list(files)
    while pending:
        file = pending.pop()
        for name in output_of("patchelf", "--print-needed", file).split():
            if name in found or GLIBC.fullmatch(name):
                continue
            if name not in available:
                raise SystemExit(f"package: {file} needs {name}, which the toolchain does not have")
            found[name] = available[name]
            pending.append(available[name])
    return found


def compiled_in(build: Path, targets: list[str]) -> list[Path]:
    """The headers and static libraries that went into the targets, as the build recorded them."""
    inputs = output_of("ninja", "-C", build, "-t", "inputs", "--no-shell-escape", *targets).splitlines()
    objects = [name for name in inputs if name.endswith((".o", ".gch"))]
    dependencies = output_of("ninja", "-C", build, "-t", "deps", *objects).splitlines()
    names = {line.strip() for line in dependencies if line.startswith(" ")}
    return [(build / name).resolve() for name in names | {name for name in inputs if name.endswith(".a")}]


def with_system_paths(content: bytes, prefix: Path) -> bytes:
    """Conda writes its prefix into C strings, such as where fonts are configured. Those become the system's."""
    old = re.escape(os.fsencode(prefix))

    def rewritten(string: re.Match[bytes]) -> bytes:
        text = re.sub(old + rb"(?=/(etc|var|usr)\b)", b"", string[0])
        return re.sub(old, b"/usr", text).ljust(len(string[0]), b"\0")

    return re.sub(old + rb"[^\0]*", rewritten, content)


def copy_binary(source: Path, destination: Path, run_path: str | None, prefixes: list[Path]) -> None:
    """The run path is of the old kind, which wins over the LD_LIBRARY_PATH that a cluster's modules set."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, destination)
    output_of("x86_64-conda-linux-gnu-strip", "--strip-unneeded", destination)
    if run_path is None:
        output_of("patchelf", "--remove-rpath", destination)
    elif os.path.normpath(output_of("patchelf", "--print-rpath", destination).strip()) != run_path:
        output_of("patchelf", "--force-rpath", "--set-rpath", run_path, destination)
    content = destination.read_bytes()
    for prefix in prefixes:
        content = with_system_paths(content, prefix)
    destination.write_bytes(content)


def require_glibc(files: list[Path], oldest: str) -> None:
    def number(version: str) -> list[int]:
        return [int(part) for part in version.split(".")]

    for file in files:
        needs = output_of("x86_64-conda-linux-gnu-objdump", "--private-headers", file).partition("Version References")[
            2
        ]
        newer = [version for version in re.findall(r"GLIBC_([\d.]+)", needs) if number(version) > number(oldest)]
        if newer:
            raise SystemExit(f"package: {file} needs glibc {max(newer, key=number)}, and {oldest} is promised")
