"""The man page and the shell completions keep up with the program."""

import re
import shutil
import unittest
from pathlib import Path

from harness import ROOT, SCALELINT, ProjectTest

COMPLETIONS = ROOT / "packaging/completions"
COMMANDS = {"check", "show", "rules", "explain", "lsp"}
OPTION = re.compile(r"(?<![\w-])--[a-z][a-z-]*")

BASH_DRIVER = """
source "$1"; shift
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
_scalelint
printf '%s\\n' "${COMPREPLY[@]}"
"""
# zsh completes only in a terminal. This types a line and a tab into one, and prints what the line became.
ZSH_DRIVER = """
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell "fpath=(${(q)PWD} \\$fpath); autoload compinit; compinit -u -D; bindkey -e"
zpty -w shell 'finish() { print -r -- $BUFFER >line; exit }; zle -N finish; bindkey ^G finish'
zpty -w -n shell "$1"$'\\t\\a'
while zpty -r shell _line; do :; done
cat line
"""


class CompletionsTest(ProjectTest):
    def shell(self, *words: str) -> list[str]:
        run = self.command(*words, env={"PATH": f"{Path(SCALELINT).parent}:/usr/local/bin:/usr/bin:/bin",
                                        "HOME": str(self.folder), "TERM": "dumb"})
        self.assertEqual(run.returncode, 0, run.stderr)
        return [line.partition("\t")[0] for line in run.stdout.splitlines()]

    def bash(self, line: str) -> list[str]:
        words = line.replace("=", " = ").split(" ")
        return self.shell("bash", "-c", BASH_DRIVER, "bash", str(COMPLETIONS / "scalelint.bash"), *words)

    def fish(self, line: str) -> list[str]:
        return self.shell("fish", "--no-config", "-c", "source $argv[1]; complete -C $argv[2]",
                          str(COMPLETIONS / "scalelint.fish"), line)

    def zsh(self, line: str) -> str:
        shutil.copy(COMPLETIONS / "scalelint.zsh", self.folder / "_scalelint")
        return self.shell("zsh", "-f", "-c", ZSH_DRIVER, "zsh", line)[0].strip()

    def test_every_option_and_command_is_named_everywhere(self) -> None:
        options = set(OPTION.findall(self.scalelint("--help").stdout))
        self.assertIn("--fail-on", options)
        texts = {path.name: path.read_text() for path in COMPLETIONS.iterdir()}
        texts["scalelint.fish"] = texts["scalelint.fish"].replace(" -l ", " --")
        texts["man page"] = (ROOT / "packaging/scalelint.1.in").read_text().replace("\\-", "-")
        for name, text in texts.items():
            with self.subTest(name):
                self.assertEqual(options - set(OPTION.findall(text)), set())
                self.assertEqual(COMMANDS - set(re.findall(r"\w+", text)), set())

    def test_bash(self) -> None:
        self.assertEqual(set(self.bash("scalelint ")), COMMANDS)
        self.assertEqual(self.bash("scalelint --fa"), ["--fail-on"])
        self.assertEqual(self.bash("scalelint check --format=git"), ["github", "gitlab"])
        self.assertEqual(self.bash("scalelint rules --format m"), ["markdown"])
        self.assertEqual(self.bash("scalelint show --f"), ["--format"])
        self.assertEqual(self.bash("scalelint explain min-above-m"), ["min-above-max"])
        self.assertEqual(self.bash("scalelint --select a,min-above-m"), ["a,min-above-max"])

    @unittest.skipUnless(shutil.which("fish"), "fish is not installed")
    def test_fish(self) -> None:
        self.assertLessEqual(COMMANDS, set(self.fish("scalelint ")))
        self.assertEqual(self.fish("scalelint --fai"), ["--fail-on"])
        self.assertEqual(self.fish("scalelint check --format git"), ["github", "gitlab"])
        self.assertEqual(self.fish("scalelint rules --format m"), ["markdown"])
        self.assertEqual(self.fish("scalelint explain min-above-m"), ["min-above-max"])
        self.assertEqual(self.fish("scalelint --select a,min-above-m"), ["a,min-above-max"])

    @unittest.skipUnless(shutil.which("zsh"), "zsh is not installed")
    def test_zsh(self) -> None:
        for typed, added in (("scalelint expl", "ain"), ("scalelint --format sa", "rif"),
                             ("scalelint rules --format m", "arkdown"), ("scalelint explain min-above-m", "ax"),
                             ("scalelint check --select a,min-above-m", "ax")):
            with self.subTest(typed):
                self.assertEqual(self.zsh(typed).rstrip(","), typed + added)
