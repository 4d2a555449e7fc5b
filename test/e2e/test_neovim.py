"""A real Neovim, set up with editors/neovim, as the language server's client. $NVIM_PROGRAM chooses which."""

import os
from pathlib import Path

from harness import FIXTURES, ROOT, SCALELINT, ProjectTest
from samples import group, module, template

TEMPLATE = template(group(low="1") + "    UpdatePolicy: {Ü😀: 1, AutoScalingRollingUpdate: {PauseTime: 15m}}\n")
MODULE = module("1").replace("\n}", '\n  wait_for_capacity_timeout = "PT10M"\n}')


class NeovimTest(ProjectTest):
    def test_it_shows_diagnostics_and_applies_their_quick_fixes(self) -> None:
        self.write(".scalelint.yaml", "rules: {not-in-schema: off}")
        self.write("my stacks/wéb.yaml", TEMPLATE.replace("\n", "\r\n"))
        self.write("infra/main.tf", MODULE)
        homes = {f"XDG_{kind}_HOME": str(self.folder / ".home") for kind in ("CACHE", "CONFIG", "DATA", "STATE")}
        run = self.command(os.environ.get("NVIM_PROGRAM", "nvim"), "--clean", "--headless", "-n",
                           "-u", str(ROOT / "editors/neovim/scalelint.lua"),
                           "-S", str(FIXTURES / "neovim/session.lua"), "my stacks/wéb.yaml", "infra/main.tf",
                           env={"PATH": f"{Path(SCALELINT).parent}:{os.environ['PATH']}", **homes}, timeout=150)
        self.assertEqual(run.returncode, 0, run.stderr)
        self.assertEqual(run.stdout.splitlines(), ["invalid-duration: PauseTime: 15m",
                                                   'invalid-duration: wait_for_capacity_timeout = "PT10M"'])
        self.assertEqual(self.read("my stacks/wéb.yaml"), TEMPLATE.replace("15m", "PT15M").replace("\n", "\r\n"))
        self.assertEqual(self.read("infra/main.tf"), MODULE.replace("PT10M", "10m"))
