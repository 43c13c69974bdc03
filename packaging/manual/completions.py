"""Write a command's options as completions for bash, zsh and fish."""

import re
from shlex import quote

from help_text import Command, Item


def function_name(program: Command) -> str:
    return "_" + program.name.replace("-", "_")


def bash_case(command: Command, pattern: str, words: list[str]) -> list[str]:
    flags = [flag for option in command.options for flag in option.flags]
    lines = [
        f"    {pattern})",
        f"      flags={quote(' '.join(flags))} words={quote(' '.join(words))}",
        "      case $3 in",
    ]
    for option in command.options:
        if option.choices:
            action = f'mapfile -t COMPREPLY < <(compgen -W {quote(" ".join(option.choices))} -- "$2"); '
        else:
            action = ""
        if option.value:
            action += "" if option.takes_path else "compopt +o default 2>/dev/null; "
            lines.append(f"        {'|'.join(option.flags)}) {action}return ;;")
    return [*lines, "      esac ;;"]


def bash(program: Command) -> str:
    """Where nothing is offered, bash completes file names."""
    lines = [f"{function_name(program)}() {{", "  local flags words", "  case $COMP_CWORD:${COMP_WORDS[1]} in"]
    if program.subcommands:
        lines += bash_case(program, "1:*", [command.word for command in program.subcommands])
    for command in program.subcommands:
        lines += bash_case(command, f"*:{command.word}", [])
    lines += bash_case(program, "*", [])
    lines += [
        "  esac",
        "  if [[ $2 == -* ]]; then",
        '    mapfile -t COMPREPLY < <(compgen -W "$flags" -- "$2")',
        "  elif [[ $words ]]; then",
        "    compopt -o filenames 2>/dev/null",
        '    mapfile -t COMPREPLY < <(compgen -f -W "$words" -- "$2")',
        "  fi",
        "}",
        f"complete -o default -F {function_name(program)} {program.name}",
    ]
    return "\n".join(lines) + "\n"


def zsh_escaped(text: str) -> str:
    return re.sub(r"([][:\\])", r"\\\1", text)


def zsh_specification(flag: str, option: Item) -> str:
    action = f"({' '.join(option.choices)})" if option.choices else "_files" if option.takes_path else " "
    return f"*{flag}[{zsh_escaped(option.text)}]" + (f":{zsh_escaped(option.value)}:{action}" if option.value else "")


def zsh_arguments(command: Command) -> str:
    specifications = [zsh_specification(flag, option) for option in command.options for flag in option.flags]
    return " \\\n      ".join(["_arguments -S", *map(quote, specifications), "'*:file:_files'"])


def zsh(program: Command) -> str:
    lines = [f"#compdef {program.name}", "case $CURRENT:$words[2] in"]
    if program.subcommands:
        described = " ".join(quote(f"{command.word}:{command.summary}") for command in program.subcommands)
        lines += [
            "  2:(|[^-]*))",
            f"    local -a subcommands=({described})",
            "    _describe command subcommands",
            "    _files ;;",
        ]
    for command in program.subcommands:
        lines += [f"  *:{command.word})", "    shift words", "    (( CURRENT-- ))", f"    {zsh_arguments(command)} ;;"]
    lines += ["  *)", f"    {zsh_arguments(program)} ;;", "esac"]
    return "\n".join(lines) + "\n"


def fish_option(option: Item) -> list[str]:
    words = [word for flag in option.flags for word in ("-l" if flag.startswith("--") else "-s", flag.lstrip("-"))]
    if option.value:
        words.append("-r" if option.takes_path else "-x")
    if option.choices:
        words += ["-a", " ".join(option.choices)]
    return [*words, "-d", option.text]


def fish(program: Command) -> str:
    names = " ".join(command.word for command in program.subcommands)
    outside = ["-n", f"not __fish_seen_subcommand_from {names}"] if names else []
    calls = [[*outside, *fish_option(option)] for option in program.options]
    for command in program.subcommands:
        calls.append(["-n", "__fish_use_subcommand", "-a", command.word, "-d", command.summary])
        calls += [["-n", f"__fish_seen_subcommand_from {command.word}", *fish_option(o)] for o in command.options]
    return "".join(f"complete -c {program.name} {' '.join(map(quote, call))}\n" for call in calls)
