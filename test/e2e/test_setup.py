"""scripts/run, in a checkout that holds a tiny stand-in for the program."""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

from harness import ROOT, ProjectTest

PROGRAM = """#include <stdio.h>
int main(int count, char **words) { printf("%s %s %c\\n", WORD, fopen(words[1], "r") ? "found" : "lost", getchar()); }
"""
# Records its arguments, and makes `pkg-config` content.
APT_GET = '#!/bin/sh\necho "$*" >>apt.log\necho chatter\n[ "${3:-}" != install ] || : >installed\n'


class SetupTest(ProjectTest):
    def setUp(self) -> None:
        super().setUp()
        self.checkout = self.folder / "a checkout"
        shutil.copytree(ROOT / "scripts", self.checkout / "scripts")
        self.write("a checkout/meson.build", "project('stand-in', 'c')\nsubdir('cli')\n")
        self.write("a checkout/cli/meson.build", "executable('scalelint', 'main.c')\n")
        self.write_program('"first"')
        self.write("here.yaml", "")

    def write_program(self, word: str) -> None:
        self.write("a checkout/cli/main.c", PROGRAM.replace("WORD", word))

    def run_script(self, **env: str) -> tuple[int, str, str]:
        run = self.command(str(self.checkout / "scripts/run"), "here.yaml", stdin="x",
                           env={"SCALELINT_BUILD_ROOT": "", **env})
        return run.returncode, run.stdout, run.stderr

    def machine_without_libyaml(self, *, has_apt: bool) -> str:
        """A PATH on which nothing can really be installed."""
        programs = {"pkg-config": '#!/bin/sh\n[ "$2" != yaml-0.1 ] || [ -e installed ]\n',
                    "sudo": '#!/bin/sh\nexec "$@"\n', **({"apt-get": APT_GET} if has_apt else {})}
        for name, text in programs.items():
            self.write(f"bin/{name}", text).chmod(0o755)
        (self.folder / "bin/python3").symlink_to(sys.executable)
        for name in "as cat cc dirname env find flock grep id ld ar meson mkdir ninja readlink rm tr".split():
            if path := shutil.which(name):
                (self.folder / "bin" / name).symlink_to(path)
        return str(self.folder / "bin")

    def test_builds_once_and_again_after_a_change_or_a_move(self) -> None:
        with ThreadPoolExecutor(3) as pool:
            runs = list(pool.map(lambda _: self.run_script(), range(3)))
        self.assertEqual({run[:2] for run in runs}, {(0, "first found x\n")})
        self.assertEqual(sum("building" in run[2] for run in runs), 1)
        self.assertEqual(self.run_script(), (0, "first found x\n", ""))

        self.write_program("undeclared")
        status, output, errors = self.run_script()
        self.assertEqual((status, output), (2, ""))
        self.assertIn("undeclared", errors)

        self.write_program('"second"')
        self.checkout = self.checkout.rename(self.folder / "moved")
        self.assertEqual(self.run_script()[:2], (0, "second found x\n"))

    def test_names_missing_packages_where_there_is_no_apt(self) -> None:
        status, output, errors = self.run_script(PATH=self.machine_without_libyaml(has_apt=False))
        self.assertEqual((status, output), (2, ""))
        for advice in ("apt-get install libyaml-dev\n", "dnf install libyaml-devel\n", "brew install libyaml\n"):
            self.assertIn(advice, errors)

    def test_installs_only_what_is_missing(self) -> None:
        self.assertEqual(self.run_script(PATH=self.machine_without_libyaml(has_apt=True))[:2], (0, "first found x\n"))
        self.assertRegex(self.read("apt.log"), r"update\n.* install --yes --no-install-recommends libyaml-dev\n$")
