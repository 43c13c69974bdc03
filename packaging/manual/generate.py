"""Write a program's man pages and shell completions from its own --help, so that they cannot fall behind."""

import argparse
import shutil
from pathlib import Path

from completions import bash, fish, zsh
from help_text import output_of, read_program
from man_page import man_page, page_name


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("share", type=Path, help="the folder to replace, laid out like /usr/share")
    options = parser.parse_args()

    program = read_program(options.program)
    version = output_of(options.program, "--version").split()[-1]
    files = {
        f"bash-completion/completions/{program.name}": bash(program),
        f"zsh/site-functions/_{program.name}": zsh(program),
        f"fish/vendor_completions.d/{program.name}.fish": fish(program),
    }
    for command in [*program.subcommands, program]:
        files[f"man/man1/{page_name(command)}.1"] = man_page(command, version)
    shutil.rmtree(options.share, ignore_errors=True)
    for name, text in files.items():
        (options.share / name).parent.mkdir(parents=True, exist_ok=True)
        (options.share / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
