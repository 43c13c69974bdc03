"""Which libraries may be bundled, and how they are made to forget the toolchain."""

import unittest
from pathlib import Path

from binaries import with_system_paths
from licences import checked_packages, checked_texts
from origins import Origins, Package

NVIDIA = "LicenseRef-NVIDIA-End-User-License-Agreement"


def bundled(file: str, licence: str, name: str = "thing") -> list[str]:
    origins = Origins()
    path = Path("/toolchain") / file
    origins.add(Package(name, "1", licence, ""), [path])
    shared = path.suffix == ".so"
    return [package.name for package in checked_packages(origins, [path] * shared, [path] * (not shared))]


class Licences(unittest.TestCase):
    def test_a_library_with_one_acceptable_choice_is_bundled(self) -> None:
        for licence in ["MIT", "LGPL-3.0-only", "GPL-2.0-only OR FTL", "MIT AND (GPL-2.0-only or ISC)"]:
            self.assertEqual(bundled("lib.so", licence), ["thing"])

    def test_the_gpl_and_unknown_terms_are_refused(self) -> None:
        for licence in ["GPL-2.0-or-later", "MIT AND GPL-3.0-only", "(MIT OR ISC) AND GPL-2.0-only", "", "BSD", NVIDIA]:
            with self.subTest(licence), self.assertRaisesRegex(SystemExit, "thing: "):
                bundled("lib.so", licence)

    def test_the_lgpl_is_refused_where_it_cannot_be_replaced(self) -> None:
        with self.assertRaisesRegex(SystemExit, "LGPL"):
            bundled("lib.a", "LGPL-3.0-only")

    def test_nvidia_gives_only_headers(self) -> None:
        self.assertEqual(bundled("cuda.h", NVIDIA, "cuda-cudart-dev"), [])
        for file in ["libcudart.so", "libcudart_static.a"]:
            with self.assertRaisesRegex(SystemExit, "NVIDIA"):
                bundled(file, NVIDIA, "cuda-cudart-dev")

    def test_the_text_must_be_that_of_the_declared_licence(self) -> None:
        mit = Path(__file__).resolve().parents[2] / "LICENSE"
        self.assertEqual(checked_texts(Origins(), Package("thing", "1", "MIT", "", (mit,))), [mit])
        for package in [Package("thing", "1", "BSD-3-Clause", "", (mit,)), Package("thing", "1", "MIT", "")]:
            with self.assertRaisesRegex(SystemExit, "lacks the text"):
                checked_texts(Origins(), package)

    def test_a_file_of_no_package_is_refused(self) -> None:
        with self.assertRaisesRegex(SystemExit, "no known package"):
            checked_packages(Origins(), [Path("/usr/lib/libstray.so")], [])


class Paths(unittest.TestCase):
    def test_strings_name_the_system_and_keep_their_place(self) -> None:
        before = b"\0/opt/tools/etc/fonts\0~/.icons:/opt/tools/share/a:/opt/tools/share/b\0end"
        after = with_system_paths(before, Path("/opt/tools"))
        self.assertEqual(
            [s for s in after.split(b"\0") if s], [b"/etc/fonts", b"~/.icons:/usr/share/a:/usr/share/b", b"end"]
        )
        self.assertEqual([after.index(s) for s in (b"~", b"end")], [before.index(s) for s in (b"~", b"end")])


if __name__ == "__main__":
    unittest.main()
