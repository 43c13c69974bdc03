"""Read a program's --help, as CLI11 or Qt prints it. Qt cannot list its options in any other way."""

import os
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

OPTION = r"--?[a-z][a-z0-9-]*"
PATH_VALUES = {"FILE", "PATH", "LOG", "FOLDER", "EXE", "PROGRAM"}


@dataclass
class Item:
    """An option, or a positional argument if it has no flags."""

    flags: list[str]
    value: str
    text: str = ""

    @property
    def choices(self) -> list[str]:
        return self.value.split("|") if re.fullmatch(r"[a-z0-9-]+(\|[a-z0-9-]+)+", self.value) else []

    @property
    def takes_path(self) -> bool:
        return self.value.strip(". ") in PATH_VALUES


@dataclass
class Command:
    name: str  # "culprit-cli probe"
    usage: str = ""  # what follows the name
    description: str = ""
    items: list[Item] = field(default_factory=list)
    footer: str = ""
    subcommands: list["Command"] = field(default_factory=list)

    @property
    def word(self) -> str:
        return self.name.split()[-1]

    @property
    def summary(self) -> str:
        return re.split(r"\.(?: |$)", self.description)[0]

    @property
    def options(self) -> list[Item]:
        return [item for item in self.items if item.flags]


def parse_item(line: str) -> Item:
    head, *text = re.split(r" {2,}", re.sub(r", +(?=-)", ",", line.strip(), count=1), maxsplit=1)
    flags = re.match(rf"{OPTION}(,{OPTION})*", head)
    value = head[flags.end() :] if flags else head
    return Item(flags[0].split(",") if flags else [], value.strip(" <>"), "".join(text))


def parse_items(lines: list[str]) -> list[Item]:
    """A line that starts in the column of the descriptions, or beyond all names, continues a description."""
    items: list[Item] = []
    for line in lines:
        if items and len(line) - len(line.lstrip()) > 12:
            items[-1].text = f"{items[-1].text} {line.strip()}".strip()
        else:
            items.append(parse_item(line))
    return items


def parse(name: str, text: str) -> Command | None:
    """Nothing if the text has no usage line for `name`."""
    usage = re.search(rf"^(?:Usage: )?(?:\S*/)?{re.escape(name)} (\[.*(?:\n +\[.*)*)", text, re.MULTILINE)
    if not usage:
        return None
    command = Command(name, " ".join(usage[1].split()))
    rest = text[: usage.start()] + text[usage.end() :]
    description, *sections = re.split(r"^\w+:\n((?:\n*  .*\n)+)", rest + "\n", flags=re.MULTILINE)
    command.description = " ".join(description.split())
    command.items = parse_items([line for table in sections[::2] for line in table.splitlines() if line.strip()])
    command.footer = "".join(sections[1::2]).strip()
    return command


def output_of(program: Path, *arguments: str) -> str:
    """In English, whatever language the user has chosen."""
    environment = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "en", "XDG_CONFIG_HOME": os.devnull}
    run = subprocess.run([program, *arguments], env=environment, check=True, stdout=subprocess.PIPE, encoding="utf-8")
    return run.stdout


def read_program(program: Path) -> Command:
    """A subcommand is a word of the footer that has a help of its own."""
    command = parse(program.name, output_of(program, "--help"))
    if command is None or not command.options or not command.description:
        raise SystemExit(f"{program} --help: expected a description, a usage line and options")
    for word in dict.fromkeys(re.findall(r"(?<![\w-])[a-z]+(?![\w-])", command.footer)):
        if subcommand := parse(f"{program.name} {word}", output_of(program, word, "--help")):
            command.subcommands.append(subcommand)
    return command
