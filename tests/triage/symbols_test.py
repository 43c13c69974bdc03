"""Addresses to source, on real crashes of programs that are compiled here. CTest sets CXX and OBJCOPY."""

import os
import re
import shutil
import socket
import subprocess
import unittest
from pathlib import Path
from typing import Any
from unittest import mock

from support import ROOT, InFolder, cli, report

PROGRAMS = ROOT / "tests/triage/programs"
CXX = os.environ.get("CXX", "g++")
OBJCOPY = os.environ.get("OBJCOPY", "objcopy")


def place(word: str, file: str = "engine.cpp") -> str:
    lines = (PROGRAMS / file).read_text().splitlines()
    return f"{file}:{next(number for number, line in enumerate(lines, 1) if line.endswith(f'// {word}'))}"


SEGFAULT = [
    f"engine::load {place('load')} inlined",
    f"engine::twice {place('twice')} inlined",
    f"engine::reduce {place('reduce')}",
    f"runEngine {place('reducing')}",
]
MAIN = f"main {place('main', 'host.cpp')}"


def resolved(analysis: Any) -> list[str]:
    return [
        f"{frame['brief']} {Path(frame['file'] or '?').name}:{frame['line']}" + " inlined" * frame["inlined"]
        for frame in analysis["stacks"][0]["frames"]
        if frame.get("resolved") and frame["brief"] not in ("onSignal", "_start")
    ]


class Symbols(InFolder):
    def run_tool(self, *command: str | Path) -> None:
        subprocess.run(command, cwd=self.folder, check=True)

    def library(self, folder: str, *flags: str) -> Path:
        path = self.folder / folder / "libengine.so"
        path.parent.mkdir()
        self.run_tool(CXX, "-O1", "-Wl,--build-id", *flags, "-fPIC", "-shared", PROGRAMS / "engine.cpp", "-o", path)
        return path

    def build(self, *flags: str) -> Path:
        library = self.library("bin", *flags)
        self.run_tool(CXX, "-O1", *flags, PROGRAMS / "host.cpp", library, "-o", "bin/host")
        return library

    def crash(self, *arguments: str, log: str = "crash.log") -> Path:
        environment = {**os.environ, "ASAN_OPTIONS": "symbolize=0"}
        command = [str(self.folder / "bin/host"), *arguments]
        return self.write(log, subprocess.run(command, env=environment, capture_output=True, text=True).stderr)

    def split(self, binary: Path, debug_file: str) -> None:
        (self.folder / debug_file).parent.mkdir(parents=True, exist_ok=True)
        self.run_tool(OBJCOPY, "--only-keep-debug", binary, debug_file)
        self.run_tool(OBJCOPY, "--strip-all", f"--add-gnu-debuglink={debug_file}", binary)

    def test_unstripped(self) -> None:
        library = self.build("-g")
        log = self.crash()
        self.assertRegex(log.read_text(), r"libengine\.so\(\+0x")
        analysis = report(log, "--symbols", library.parent)
        self.assertEqual(resolved(analysis), [*SEGFAULT, MAIN])
        self.assertIn(f"{library} cannot be shown to match the log", "".join(analysis["warnings"]))
        self.assertEqual(resolved(report(log, "--symbols", library)), SEGFAULT)
        for form in ("text", "markdown", "html"):
            text = cli(log, "--symbols", library, "--format", form).stdout
            self.assertRegex(text, rf"(?s){place('load')}  \(inlined\).*{place('reduce')}.*runEngine")

        saved = self.write("saved.json", cli(log, "--symbols", library, "--format", "json").stdout)
        self.assertEqual([group["count"] for group in report("group", saved, log)["groups"]], [2])

    def test_a_call_that_never_returns_is_given_its_own_line(self) -> None:
        library = self.build("-g", "-gdwarf-4")
        frames = resolved(report(self.crash("abort"), "--symbols", library))
        self.assertEqual(frames, [f"engine::refuse {place('refuse')}", f"runEngine {place('aborting')}"])

    def test_nothing_is_opened_unless_it_is_named(self) -> None:
        self.build("-g")
        (self.folder / "empty").mkdir()
        self.assertEqual(resolved(report(self.crash())), [])
        analysis = report(self.crash(), "--symbols", self.folder / "empty")
        self.assertEqual(resolved(analysis), [])
        self.assertIn("None of the log's binaries was found", analysis["warnings"][0])

    def test_stripped_with_a_debug_folder(self) -> None:
        library = self.build("-g", "-gz", "-Wl,--build-id=0xabcdef0123456789")
        self.split(library, "debug/libengine.so.debug")
        log = self.crash()
        self.assertEqual(resolved(report(log, "--symbols", self.folder / "debug")), SEGFAULT)

        by_id = self.folder / "system/.build-id/ab/cdef0123456789.debug"
        by_id.parent.mkdir(parents=True)
        shutil.move(self.folder / "debug/libengine.so.debug", by_id)
        self.assertEqual(resolved(report(log, "--symbols", library, "--symbols", self.folder / "system")), SEGFAULT)

    def test_stripped_with_a_debug_link_and_no_build_id(self) -> None:
        library = self.build("-g", "-Wl,--build-id=none")
        self.split(library, "bin/.debug/engine.dwarf")
        self.assertEqual(resolved(report(self.crash(), "--symbols", library)), SEGFAULT)

    def test_without_debug_information_no_server_is_asked(self) -> None:
        library = self.build()
        log = self.crash()
        self.assertEqual(resolved(report(log, "--symbols", library)), ["engine::reduce ?:None"])
        self.run_tool(OBJCOPY, "--strip-all", library)
        with socket.create_server(("127.0.0.1", 0)) as server:
            with mock.patch.dict(os.environ, DEBUGINFOD_URLS=f"http://127.0.0.1:{server.getsockname()[1]}"):
                analysis = report(log, "--symbols", library)
            server.setblocking(False)
            self.assertRaises(BlockingIOError, server.accept)
        self.assertEqual(resolved(analysis), [])
        self.assertIn("has no debug information", "".join(analysis["warnings"]))

    def test_an_executable_with_fixed_addresses(self) -> None:
        (self.folder / "bin").mkdir()
        self.run_tool(CXX, "-O1", "-g", "-fno-pie", "-no-pie", *PROGRAMS.glob("*.cpp"), "-o", "bin/host")
        self.assertEqual(resolved(report(self.crash(), "--symbols", self.folder / "bin")), [*SEGFAULT, MAIN])

    def test_another_build_is_refused_and_the_right_one_preferred(self) -> None:
        self.build("-g")
        other = self.library("another", "-g", "-O0")
        analysis = report(self.crash(), "--symbols", other)
        self.assertEqual(resolved(analysis), [])
        self.assertIn("does not match the log", analysis["warnings"][0])
        self.assertEqual(resolved(report(self.crash(), "--symbols", self.folder)), [*SEGFAULT, MAIN])

    def test_a_build_id_in_the_log_settles_it(self) -> None:
        try:
            library = self.build("-g", "-fsanitize=address", "-static-libasan")
        except subprocess.CalledProcessError:
            self.skipTest("the compiler has no AddressSanitizer")
        log = self.crash()
        if "BuildId" not in log.read_text():
            self.skipTest("this AddressSanitizer prints no build IDs")
        analysis = report(log, "--symbols", library)
        self.assertEqual((resolved(analysis), analysis["warnings"]), (SEGFAULT, []))
        other = report(log, "--symbols", self.library("another", "-g", "-fsanitize=address", "-Wl,--build-id=0x1234"))
        self.assertEqual(resolved(other), [])
        self.assertIn("another build ID", other["warnings"][0])

    def test_the_frames_of_pytorch(self) -> None:
        library = self.build("-g")
        frames = re.findall(r"(\S+libengine\.so)\((\w*)\+(0x\w+)\) ?\[(0x\w+)\]", self.crash("abort").read_text())
        log = "RuntimeError: refused\nException raised from refuse at engine.cpp:1 (most recent call first):\n"
        for number, (module, symbol, offset, address) in enumerate(frames):
            log += f"frame #{number}: {symbol or '<unknown function>'} + {offset} ({address} in {module})\n"
        expected = [f"engine::refuse {place('refuse')}", f"runEngine {place('aborting')}"]
        self.assertEqual(resolved(report("-", "--symbols", library, given=log)), expected)

    def test_two_runs_of_a_crash_are_duplicates_and_another_crash_is_not(self) -> None:
        self.build("-s")
        logs = [self.crash(log="a.log"), self.crash(log="b.log"), self.crash("abort", log="c.log")]
        self.assertEqual([group["count"] for group in report("group", *logs)["groups"]], [2, 1])

    def test_bad_places(self) -> None:
        library = self.build("-g")
        log = self.crash()
        for path, cause in [(self.folder / "missing", "No such file"), (log, "nor an ELF binary")]:
            result = cli(log, "--symbols", path)
            self.assertEqual(result.returncode, 2)
            self.assertRegex(result.stderr, f"{path}: .*{cause}")
        whole = library.read_bytes()
        for damaged in (whole[:100], whole[: len(whole) // 2], whole[:-6000] + b"\xff" * 3000 + whole[-3000:]):
            library.write_bytes(damaged)
            self.assertEqual(cli(log, "--symbols", library.parent).returncode, 0)


if __name__ == "__main__":
    unittest.main()
