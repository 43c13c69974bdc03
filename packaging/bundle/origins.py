"""Tell which package a file of the toolchain came from."""

import json
from dataclasses import dataclass
from pathlib import Path

# Installed files that hold a licence, beside those that a package names as such.
INSTALLED_TEXTS = ("share/licenses/", "share/doc/pcre2/LICENCE", "include/uuid/uuid.h")


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    licence: str  # an SPDX expression
    source: str  # where its source is to be had
    texts: tuple[Path, ...] = ()


def files_under(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


class Origins:
    def __init__(self) -> None:
        self.packages: dict[str, Package] = {}
        self._owners: dict[Path, Package] = {}

    def add(self, package: Package, files: list[Path]) -> None:
        self.packages[package.name] = package
        self._owners.update(dict.fromkeys(files, package))

    def add_conda_prefix(self, prefix: Path) -> None:
        for path in (prefix / "conda-meta").glob("*.json"):
            record = json.loads(path.read_text())
            info = Path(record["extracted_package_dir"]) / "info"
            about = json.loads((info / "about.json").read_text()) if info.is_dir() else {}
            texts = files_under(info / "licenses")
            texts += [prefix / name for name in record["files"] if name.startswith(INSTALLED_TEXTS)]
            source = f"{about.get('home') or record['name']}, as conda-forge's build {record['build']}"
            package = Package(record["name"], record["version"], record.get("license", ""), source, tuple(texts))
            self.add(package, [prefix / name for name in record["files"]])

    def add_syntax_highlighting(self, folder: Path) -> None:
        """Debian's copyright file also gives the terms of each syntax definition, which the library holds as data."""
        version = next(folder.rglob("libKF6SyntaxHighlighting.so.*.*")).name.partition(".so.")[2]
        texts = (folder / "usr/share/doc/libkf6syntaxhighlighting6/copyright",)
        source = "Debian's source package kf6-syntax-highlighting"
        self.add(Package("ksyntaxhighlighting", version, "MIT", source, texts), files_under(folder))

    def of(self, path: Path) -> Package:
        package = self._owners.get(path.resolve())
        if package is None:
            raise SystemExit(f"package: {path} belongs to no known package, so its licence is unknown")
        return package
