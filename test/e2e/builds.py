"""Other builds of this checkout than the one under test. They are kept, and shared between tests."""

import subprocess
from functools import cache

from harness import ROOT, environment


@cache
def program_built(name: str, *meson_options: str) -> str:
    script = 'root=$0 && . "$root/scripts/setup.sh" && build "$@" && printf %s "$build_dir/cli/scalelint"'
    run = subprocess.run(["sh", "-c", script, ROOT, name, "cli/scalelint", *meson_options], env=environment(),
                         capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    return run.stdout
