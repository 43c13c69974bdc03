"""Make the tarballs and the Debian package from the release build. `./dev package` supplies the tools.

Each holds one tree: the programs and their libraries in lib/culprit, links to them in bin, and the rest in share.
"""

import argparse
import gzip
import hashlib
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from binaries import compiled_in, copy_binary, needed_libraries, output_of, require_glibc
from licences import checked_packages, write_licences
from origins import Origins, files_under

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BUILD = (ROOT / "build/release").resolve()
STAGE = ROOT / "build/staging"
OUTPUT = ROOT / "build/packages"

PROGRAMS = {
    "culprit": BUILD / "bin/culprit",
    "culprit-cli": BUILD / "portable/culprit-cli",
    "culprit-probe": BUILD / "portable/culprit-probe",
}
QT_PLUGINS = (
    "iconengines/libqsvgicon.so",
    "imageformats/libqsvg.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "platforms/libqoffscreen.so",
    "platforms/libqwayland.so",
    "platforms/libqxcb.so",
    "platformthemes/libqxdgdesktopportal.so",
    "tls/libqopensslbackend.so",
    "wayland-decoration-client/libbradient.so",
    "wayland-shell-integration/libxdg-shell.so",
)


@dataclass(frozen=True)
class Edition:
    name: str
    glibc: str  # the oldest that it runs on
    programs: tuple[str, ...]
    plugins: tuple[str, ...] = ()


WHOLE = Edition("culprit", "2.34", tuple(PROGRAMS), QT_PLUGINS)
SMALL = Edition("culprit-cli", "2.17", ("culprit-cli", "culprit-probe"))


class Toolchain:
    def __init__(self, build_tools: Path, package_tools: Path, headers: list[Path]) -> None:
        syntax = build_tools / "ksyntaxhighlighting"
        self.prefixes = [*headers, package_tools, build_tools]
        self.plugins = build_tools / "lib/qt6/plugins"
        self.libraries = {path.name: path for path in [*build_tools.glob("lib/*.so*"), *syntax.rglob("*.so*")]}
        self.libraries |= {path.name: path for path in package_tools.glob("lib/libxml2.so*")}
        self.origins = Origins()
        for prefix in self.prefixes:
            self.origins.add_conda_prefix(prefix.resolve())
        self.origins.add_syntax_highlighting(syntax.resolve())

    def is_foreign(self, path: Path) -> bool:
        """The cache that holds the toolchain may lie inside the checkout."""
        ours = path.is_relative_to(ROOT) or path.is_relative_to(BUILD)
        return not ours or any(path.is_relative_to(prefix.resolve()) for prefix in self.prefixes)


def stage(edition: Edition, tools: Toolchain, tree: Path) -> None:
    private = tree / "lib/culprit"
    plugins = [tools.plugins / name for name in edition.plugins]
    libraries = needed_libraries([*(PROGRAMS[name] for name in edition.programs), *plugins], tools.libraries)
    inlined = [path for path in compiled_in(BUILD, list(edition.programs)) if tools.is_foreign(path)]
    packages = checked_packages(tools.origins, [*libraries.values(), *plugins], inlined)
    write_licences(tools.origins, packages, tree / "share/doc/culprit/licences")

    for name, library in libraries.items():
        copy_binary(library, private / name, "$ORIGIN", tools.prefixes)
    for name, plugin in zip(edition.plugins, plugins, strict=True):
        copy_binary(plugin, private / "qt6/plugins" / name, "$ORIGIN/../../..", tools.prefixes)
    (tree / "bin").mkdir()
    for name in edition.programs:
        # The worker must load the user's libraries, and never one of these.
        copy_binary(PROGRAMS[name], private / name, None if name == "culprit-probe" else "$ORIGIN", tools.prefixes)
        (private / name).chmod(0o755)
        (tree / "bin" / name).symlink_to(f"../lib/culprit/{name}")
    require_glibc(files_under(private), edition.glibc)

    components = ["manual", *(f"manual-{name}" for name in edition.programs)]
    if plugins:
        (private / "qt.conf").write_text("[Paths]\nPrefix = qt6\n")
        components.append("desktop")
    for component in components:
        output_of("cmake", "--install", BUILD, "--prefix", tree, "--component", component)


def make_tarball(tree: Path) -> None:
    archive = OUTPUT / f"{tree.name}.tar.gz"
    output_of("bsdtar", "-czf", archive, "--uid=0", "--gid=0", "--no-xattrs", "-C", tree.parent, tree.name)


def make_deb(tree: Path, version: str) -> None:
    """Moves the tree, and lays it out as Debian's own tools expect."""
    share = tree.rename(STAGE / "usr") / "share"
    (share / "zsh/site-functions").rename(share / "zsh/vendor-completions")
    notice = "\nThe licences of the bundled libraries are in /usr/share/doc/culprit/licences.\n"
    (share / "doc/culprit/copyright").write_text((ROOT / "LICENSE").read_text() + notice)
    for page in list(share.glob("man/man1/*.1")):
        page.with_suffix(".1.gz").write_bytes(gzip.compress(page.read_bytes(), mtime=0))
        page.unlink()
    settings = [f"TREE={share.parent}", f"VERSION={version}", f"GLIBC={WHOLE.glibc}"]
    output_of("env", *settings, "cpack", "--config", HERE / "deb.cmake", "-B", STAGE)
    shutil.move(next(STAGE.glob("*.deb")), OUTPUT)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build_tools", type=Path)
    parser.add_argument("package_tools", type=Path)
    parser.add_argument("headers", type=Path, nargs="*", help="other conda prefixes that the build read")
    options = parser.parse_args()

    os.umask(0o022)
    for folder in (STAGE, OUTPUT):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    tools = Toolchain(options.build_tools, options.package_tools, options.headers)
    version = output_of(PROGRAMS["culprit-probe"], "--version").split()[-1]
    trees = {edition: STAGE / f"{edition.name}-{version}-linux-x86_64" for edition in (SMALL, WHOLE)}
    for edition, tree in trees.items():
        stage(edition, tools, tree)
    for tree in trees.values():
        make_tarball(tree)
    shutil.copy(trees[SMALL] / "bin/culprit-probe", OUTPUT)
    make_deb(trees[WHOLE], version)
    shutil.rmtree(STAGE)

    packages = files_under(OUTPUT)
    sums = [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in packages]
    (OUTPUT / "SHA256SUMS").write_text("".join(sums))
    for path in packages:
        print(f"{path.stat().st_size / 1e6:5.1f} MB  {path.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
