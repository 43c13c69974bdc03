"""The man pages and completions, against the programs as they were just built."""

import os
import re
import subprocess
import unittest
from pathlib import Path

from completions import bash
from help_text import output_of, read_program
from man_page import man_page

BIN = Path(os.environ["CULPRIT_BIN"])
SOURCE = Path(__file__).resolve().parents[2]


def completed(*words: str) -> list[str]:
    call = 'COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _culprit_cli "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"'
    script = bash(read_program(BIN / "culprit-cli")) + call
    command = ["bash", "-c", script, "bash", "culprit-cli", *words]
    return subprocess.run(command, cwd=SOURCE, check=True, capture_output=True, text=True).stdout.split()


class Manual(unittest.TestCase):
    def test_every_command_is_found(self) -> None:
        written = {path.name.removesuffix("_command.cpp") for path in SOURCE.glob("app/cli/*_command.cpp")}
        found = {command.word for command in read_program(BIN / "culprit-cli").subcommands}
        self.assertEqual(found, written - {"report"}, "the footer of `culprit-cli --help` must name each command")

    def test_every_word_of_a_help_is_in_its_page(self) -> None:
        for name in ["culprit", "culprit-cli", "culprit-probe"]:
            program = read_program(BIN / name)
            for command in [program, *program.subcommands]:
                text = output_of(BIN / name, *command.name.split()[1:], "--help")
                text = re.sub(r"^\w+:( \S+|$)", "", text, flags=re.MULTILINE)
                page = re.sub(r"\\(f.|&|\(..)", " ", man_page(command, "1")).replace("\\-", "-")
                with self.subTest(command.name):
                    self.assertLessEqual(set(re.findall(r"[\w-]+", text)), set(re.findall(r"[\w-]+", page)))

    def test_bash_completes_commands_flags_choices_and_files(self) -> None:
        self.assertEqual(sorted(completed("prob")), ["probe", "probes"])
        self.assertEqual(completed("--exit"), ["--exit-code"])
        self.assertEqual(completed("probe", "--dev"), ["--device"])
        self.assertEqual(completed("probe", "--format", "j"), ["json"])
        self.assertEqual(completed("a.log", "--dev"), [])


if __name__ == "__main__":
    unittest.main()
