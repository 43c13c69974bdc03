"""Write a command's help as a man page."""

from help_text import Command, Item


def escaped(text: str) -> str:
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-").replace("`", "\\(ga").replace("'", "\\(aq")


def page_name(command: Command) -> str:
    return command.name.replace(" ", "-")


def entry(item: Item) -> list[str]:
    flags = ", ".join(f"\\fB{escaped(flag)}\\fR" for flag in item.flags)
    value = f"\\fI{escaped(item.value)}\\fR" if item.value else ""
    return [".TP", f"{flags} {value}".strip(), escaped(item.text)]


def man_page(command: Command, version: str) -> str:
    name = page_name(command)
    lines = [f'.TH {name.upper()} 1 "" "Culprit {version}" "User Commands"', ".nh", ".ad l"]
    lines += [".SH NAME", f"{name} \\- {escaped(command.summary[0].lower() + command.summary[1:])}"]
    lines += [".SH SYNOPSIS", f".B {escaped(command.name)}", escaped(command.usage)]
    lines += [".SH DESCRIPTION", escaped(command.description)]
    if command.footer:
        lines += [".PP", ".nf", *map(escaped, command.footer.splitlines()), ".fi"]
    described = [item for item in command.items if item.text]
    if described:
        lines += [".SH OPTIONS", *(line for item in described for line in entry(item))]
    if command.subcommands:
        lines.append(".SH COMMANDS")
    for subcommand in command.subcommands:
        lines += [".TP", f".BR {escaped(page_name(subcommand))} (1)", escaped(subcommand.summary + ".")]
    others = [other for other in ("culprit", "culprit-cli", "culprit-probe") if other != name]
    lines += [".SH SEE ALSO", *(f".BR {escaped(other)} (1)," for other in others)]
    lines.append("and the manual in \\fIshare/doc/culprit\\fR of the installation.")
    return "\n".join(lines) + "\n"
