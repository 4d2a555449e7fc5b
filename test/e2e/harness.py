"""Runs the program that $SCALELINT names, as a user would, in a temporary folder."""

import json
import os
import subprocess
import tempfile
import unittest
from collections.abc import Mapping
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "test" / "fixtures"
SCALELINT = str(Path(os.environ.get("SCALELINT", ROOT / "build-test" / "cli" / "scalelint")).resolve())
TIMEOUT_SECONDS = 60
# Settings of the developer's terminal, CI system or git hook must not reach the program.
FOREIGN_SETTINGS = ("NO_COLOR", "FORCE_COLOR", "CLICOLOR", "COLUMNS", "GIT_", "GITHUB_", "TF_")

Json = dict[str, Any]
Run = subprocess.CompletedProcess[str]


def environment(extra: Mapping[str, str] | None = None) -> dict[str, str]:
    own = {name: value for name, value in os.environ.items() if not name.startswith(FOREIGN_SETTINGS)}
    return {**own, "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1", **(extra or {})}


def as_bytes(content: str | bytes) -> bytes:
    return content.encode(errors="surrogateescape") if isinstance(content, str) else content


def as_text(content: bytes) -> str:
    """Line ends and invalid bytes survive, so that tests can see them."""
    return content.decode(errors="surrogateescape")


class ProjectTest(unittest.TestCase):
    """Each test starts in an empty `self.folder`."""

    maxDiff = None

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()

    def write(self, name: str, content: str | bytes) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(as_bytes(content))
        return path

    def read(self, name: str) -> str:
        return as_text((self.folder / name).read_bytes())

    def command(self, *words: str, stdin: str | bytes = b"", cwd: str = ".", env: Mapping[str, str] | None = None,
                timeout: int = TIMEOUT_SECONDS) -> Run:
        """Run any program. `cwd` is relative to the folder, and `env` adds to the environment."""
        run = subprocess.run(words, input=as_bytes(stdin), cwd=self.folder / cwd, env=environment(env),
                             capture_output=True, timeout=timeout, check=False)
        return subprocess.CompletedProcess(words, run.returncode, as_text(run.stdout), as_text(run.stderr))

    def scalelint(self, *arguments: str, stdin: str | bytes = b"", cwd: str = ".",
                  env: Mapping[str, str] | None = None) -> Run:
        """A crash or a sanitizer's report fails the test."""
        run = self.command(SCALELINT, *arguments, stdin=stdin, cwd=cwd, env=env)
        self.assertIn(run.returncode, (0, 1, 2), run.stderr)
        self.assertNotRegex(run.stderr, "Sanitizer|runtime error:")
        return run

    def report(self, *arguments: str, stdin: str | bytes = b"", cwd: str = ".") -> Json:
        """The JSON report of `check`, which must not fail to run."""
        run = self.scalelint("check", "--format", "json", *arguments, stdin=stdin, cwd=cwd)
        self.assertNotEqual(run.returncode, 2, run.stderr)
        return dict(json.loads(run.stdout))

    def findings(self, *arguments: str, stdin: str | bytes = b"", cwd: str = ".") -> list[Json]:
        return list(self.report(*arguments, stdin=stdin, cwd=cwd)["findings"])

    def rules_found(self, *arguments: str, stdin: str | bytes = b"", cwd: str = ".") -> list[str]:
        return [finding["rule"] for finding in self.findings(*arguments, stdin=stdin, cwd=cwd)]

    def git(self, *arguments: str, cwd: str = ".") -> str:
        run = self.command("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *arguments, cwd=cwd)
        self.assertEqual(run.returncode, 0, run.stderr)
        return run.stdout
