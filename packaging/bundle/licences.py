"""Check that a package may be bundled, and gather the texts of its licence."""

import re
import shutil
from collections.abc import Collection
from pathlib import Path

from origins import Origins, Package

# Terms that leave Culprit under its own licence, each with words that its text must hold.
PERMISSIVE = {
    "0BSD": "with or without fee is hereby granted",
    "AFL-2.1": "Academic Free License",
    "Apache-2.0": "Grant of Patent License",
    "Apache-2.0 WITH LLVM-exception": "LLVM Exceptions",
    "BSD-2-Clause": "Redistributions in binary form",
    "BSD-3-Clause": "endorse or promote",
    "bzip2-1.0.6": "Altered source versions",
    "FTL": "FreeType Project LICENSE",
    "GPL-3.0-only WITH GCC-exception-3.1": "GCC RUNTIME LIBRARY EXCEPTION",
    "HPND": "Permission to use, copy, modify",
    "HPND-sell-variant": "distribute, and sell",
    "ISC": "with or without fee is hereby granted",
    "LicenseRef-libglvnd": "Permission is hereby granted",
    "MIT": "hereby granted",  # X.Org declares it for older wordings too
    "MIT-open-group": "The Open Group",
    "Zlib": "Altered source versions",
    "zlib-acknowledgement": "PNG Reference Library License",
}
# Only for shared libraries, which a user can replace.
LESSER = {
    "LGPL-2.0-or-later": "TERMS AND CONDITIONS FOR COPYING",
    "LGPL-2.1-only": "TERMS AND CONDITIONS FOR COPYING",
    "LGPL-2.1-or-later": "TERMS AND CONDITIONS FOR COPYING",
    "LGPL-3.0-only": "Exception to Section 3",
    "LGPL-3.0-or-later": "Exception to Section 3",
}

# Headers that only declare what the user's own system provides.
INTERFACES = re.compile(r"sysroot_.*|kernel-headers_.*|cuda-.*|libcudnn-dev|libcublas-dev")

# Packages that lack the text of their licence, and one that has it.
TEXTS_ELSEWHERE = {"graphite2": "libiconv", "libfreetype6": "freetype", "libstdcxx-devel_linux-64": "libstdcxx"}

# The LGPL 3 and GCC's exception add to the GPL 3, whose text has to go with them.
HOLDS_GPL_3 = "ccache"


def permits(expression: str, accepted: Collection[str]) -> bool:
    """Whether the SPDX expression leaves a choice of accepted terms only."""
    innermost = re.search(r"\(([^()]*)\)", expression)
    if innermost:
        term = next(iter(accepted)) if permits(innermost[1], accepted) else "refused"
        return permits(expression[: innermost.start()] + term + expression[innermost.end() :], accepted)
    choices = re.split(" OR ", expression, flags=re.IGNORECASE)
    return any(set(re.split(" AND ", choice, flags=re.IGNORECASE)) <= set(accepted) for choice in choices)


def checked_packages(origins: Origins, shared: list[Path], compiled_in: list[Path]) -> set[Package]:
    """The packages of these shared libraries, and of these headers and archives. Exits if one may not be bundled."""
    libraries = {origins.of(path) for path in shared}
    static = {origins.of(path) for path in compiled_in if path.suffix == ".a"}
    headers = {origins.of(path) for path in compiled_in} - libraries
    inlined = static | {package for package in headers if not INTERFACES.fullmatch(package.name)}
    refused = {package for package in libraries if not permits(package.licence, PERMISSIVE | LESSER)}
    refused |= {package for package in inlined if not permits(package.licence, PERMISSIVE)}
    if refused:
        lines = sorted(f"  {package.name}: {package.licence or 'no licence is given'}" for package in refused)
        raise SystemExit("\n".join(["package: these may not be bundled; see packaging/bundle/licences.py", *lines]))
    return libraries | inlined


def checked_texts(origins: Origins, package: Package) -> list[Path]:
    """Exits unless they hold the terms that the package declares. Some packages ship a pointer, or another licence."""
    texts = list(package.texts)
    if package.name in TEXTS_ELSEWHERE:
        texts += origins.packages[TEXTS_ELSEWHERE[package.name]].texts
    words = " ".join(word for text in texts for word in text.read_text(errors="replace").lower().split())
    given = [licence for licence, phrase in (PERMISSIVE | LESSER).items() if phrase.lower() in words]
    if not permits(package.licence, given):
        raise SystemExit(
            f"package: {package.name} lacks the text of {package.licence}; see packaging/bundle/licences.py. "
            "If conda's package cache was cleaned, delete Culprit's cache folder and run this again."
        )
    return texts


def copy_texts(texts: Collection[Path], folder: Path) -> None:
    folder.mkdir(parents=True)
    for text in texts:
        taken = (folder / text.name).exists()
        shutil.copyfile(text, folder / (f"{text.parent.name}-{text.name}" if taken else text.name))


def write_licences(origins: Origins, packages: set[Package], folder: Path) -> None:
    lines = [
        "# What this package bundles",
        "",
        "Each folder here holds the licence of one part. The shared libraries, in `lib/culprit`, can be replaced.",
        "They were stripped, and the folders that they search by default were set to the system's.",
        "",
        "| Part | Version | Licence | Source |",
        "|---|---|---|---|",
    ]
    for package in sorted(packages, key=lambda package: package.name):
        copy_texts(checked_texts(origins, package), folder / package.name)
        lines.append(f"| {package.name} | {package.version} | {package.licence} | {package.source} |")
    if any("FTL" in package.licence for package in packages):
        lines += ["", "This software is based in part on the work of the FreeType Team, and uses it under the FTL."]
    copy_texts(origins.packages[HOLDS_GPL_3].texts, folder / "GPL-3.0")
    (folder / "README.md").write_text("\n".join(lines) + "\n")
