"""Measures a release build against its floors, and prints the table of docs/performance.md."""

import argparse
import json
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, cast

import growth

TEMPLATE_SUFFIXES = {".yaml", ".yml", ".json", ".template", ".cfn"}
TYPICAL_LARGE_TEMPLATE_BYTES = 63_000
GROWTH_START = 500
EDITS = 500

Command = list[str | Path]


@dataclass
class Row:
    work: str
    measured: str
    figure: float
    bound: float
    unit: str = "times"
    is_floor: bool = False

    def holds(self) -> bool:
        return self.figure >= self.bound if self.is_floor else self.figure <= self.bound

    def __str__(self) -> str:
        goal = f"at {'least' if self.is_floor else 'most'} {self.bound:g}{'' if self.holds() else ' (MISSED)'}"
        return f"| {self.work} | {self.measured} | {self.figure:.2f} {self.unit} | {goal} |"


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms"


def medians(*commands: Command, rounds: int = 8, runs: int = 5) -> list[float]:
    """The commands take turns, so that a busy spell of the machine slows them alike."""
    times: list[list[float]] = [[] for _ in commands]
    with tempfile.NamedTemporaryFile() as export:
        for _ in range(rounds):
            subprocess.run(["hyperfine", "--shell=none", "--ignore-failure", "--warmup=1", f"--runs={runs}",
                            "--export-json", export.name, *(shlex.join(map(str, words)) for words in commands)],
                           capture_output=True, check=True)
            for seen, result in zip(times, json.loads(Path(export.name).read_text())["results"]):
                seen += result["times"]
    return [statistics.median(seen) for seen in times]


def peak_mebibytes(command: Command) -> float:
    run = subprocess.run(["time", "--format=%M", *command], capture_output=True, text=True, check=False)
    return int(run.stderr.split()[-1]) / 1024


class Editor:
    """Just enough of a client to time an edit until its diagnostics arrive."""

    def __init__(self, server: "subprocess.Popen[bytes]") -> None:
        self.requests = cast(IO[bytes], server.stdin)
        self.replies = cast(IO[bytes], server.stdout)

    def send(self, method: str, params: dict[str, Any], **rest: int) -> None:
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **rest}).encode()
        self.requests.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.requests.flush()

    def await_text(self, text: bytes) -> None:
        body = b""
        while text not in body:
            length = int(self.replies.readline().split(b":")[1])
            while self.replies.readline().strip():
                pass
            body = self.replies.read(length)


def edit_times(program: Path, template: Path) -> list[float]:
    uri = template.resolve().as_uri()
    start = {"line": 0, "character": 0}
    times = []
    with subprocess.Popen([program, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        editor = Editor(server)
        editor.send("initialize", {"capabilities": {}}, id=1)
        editor.send("initialized", {})
        editor.send("textDocument/didOpen", {"textDocument": {"uri": uri, "version": 0, "text": template.read_text()}})
        editor.await_text(b"publishDiagnostics")
        for version in range(1, EDITS + 1):
            began = time.perf_counter()
            editor.send("textDocument/didChange", {
                "textDocument": {"uri": uri, "version": version},
                "contentChanges": [{"range": {"start": start, "end": start}, "text": "\n"}]})
            editor.await_text(b"publishDiagnostics")
            times.append(time.perf_counter() - began)
    return times


def template_rows(program: Path, floor: Path, corpus: Path, single: Path | None) -> Iterator[Row]:
    templates = sorted(path for path in corpus.rglob("*") if path.suffix.lower() in TEMPLATE_SUFFIXES)
    least, one, two = medians([floor, *templates], [program, "--jobs=1", corpus], [program, "--jobs=2", corpus])
    yield Row(f"{len(templates)} templates, `--jobs 1`", f"{milliseconds(one)}; floor {milliseconds(least)}",
              one / least, 1.25)
    yield Row("The same, `--jobs 2`", milliseconds(two), one / two, 1.6, "times as fast", is_floor=True)

    single = single or min(templates, key=lambda path: abs(path.stat().st_size - TYPICAL_LARGE_TEMPLATE_BYTES))
    least, cold = medians([floor, single], [program, single], runs=50)
    yield Row(f"One template of {single.stat().st_size / 1000:.0f} KB, from start to exit",
              f"{milliseconds(cold)}; floor {milliseconds(least)}", cold / least, 2)

    largest = max(templates, key=lambda path: path.stat().st_size)
    passes = subprocess.run([floor, "--repeat", str(EDITS), largest], capture_output=True, check=True).stdout
    least = statistics.median(map(float, passes.split()))
    slow = statistics.quantiles(edit_times(program, largest), n=20)[-1]
    yield Row(f"An edit of the largest template ({largest.stat().st_size / 1000:.0f} KB), 95th percentile",
              f"{milliseconds(slow)}; floor {milliseconds(least)}", slow / least, 3)

    peak = peak_mebibytes([program, corpus])
    with tempfile.TemporaryDirectory() as copies:
        for number in range(10):
            shutil.copytree(corpus, Path(copies) / str(number))
        tenfold = peak_mebibytes([program, copies])
    yield Row("Peak memory on the templates", f"{tenfold:.1f} MiB on ten copies", peak, 32, "MiB")


def terraform_row(program: Path, folder: Path) -> Row:
    peer, ours = medians(["tofu", "fmt", "-check", "-recursive", folder], [program, folder], rounds=3, runs=2)
    return Row(f"{len(list(folder.rglob('*.tf'))):,} Terraform files",
               f"{milliseconds(ours)}; `tofu fmt -check` {milliseconds(peer)}", ours / peer, 0.1)


def growth_rows(program: Path) -> Iterator[Row]:
    for name, write in growth.PROJECTS.items():
        with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as large:
            write(Path(small), GROWTH_START)
            write(Path(large), 10 * GROWTH_START)
            before, after = medians([program, "--jobs=1", small], [program, "--jobs=1", large], rounds=4, runs=3)
        yield Row(f"{GROWTH_START} {name}, then ten times as many", f"{milliseconds(before)}; {milliseconds(after)}",
                  after / before, 13)


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("corpus", type=Path, help="a folder of CloudFormation templates")
    parser.add_argument("--template", type=Path, help="the one to time alone (default: the nearest to 63 KB)")
    parser.add_argument("--terraform", type=Path, help="a folder of Terraform modules; needs `tofu` on the PATH")
    options = parser.parse_args()
    program = options.build / "cli" / "scalelint"

    rows = list(template_rows(program, options.build / "test/benchmark/floor", options.corpus, options.template))
    if options.terraform:
        rows.append(terraform_row(program, options.terraform))
    rows += growth_rows(program)
    print("| Work | Measured | Result | Goal |", "|---|---|---|---|", *rows, sep="\n")
    return 0 if all(row.holds() for row in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
