"""A small editor, for testing `scalelint lsp`. It never sleeps: a round trip shows that the server has caught up."""

import json
import re
import subprocess
import tempfile
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from harness import SCALELINT, TIMEOUT_SECONDS, Json, ProjectTest, environment

MODERN: Json = {"textDocument": {
    "publishDiagnostics": {"relatedInformation": True},
    "hover": {"contentFormat": ["markdown", "plaintext"]},
    "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix", "source"]}}},
}}
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
LINE_END = re.compile(r"\r\n|\r|\n")


def frame(body: bytes) -> bytes:
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def message(method: str, params: Any = None, **more: Any) -> bytes:
    return frame(json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode())


class Editor:
    def __init__(self, folder: Path, *options: str, env: Mapping[str, str] | None = None) -> None:
        self.folder = folder
        self.errors = tempfile.TemporaryFile()
        self.process = subprocess.Popen([SCALELINT, "lsp", *options], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        stderr=self.errors, cwd="/", env=environment(env))
        self.watchdog = threading.Timer(4 * TIMEOUT_SECONDS, self.process.kill)
        self.watchdog.start()
        self.encoding = "utf-16"
        self.texts: dict[str, str] = {}
        self.diagnostics: dict[str, list[Json]] = {}
        self.heard: list[Json] = []
        self.count = 0

    def send(self, data: bytes) -> None:
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def receive(self) -> Json:
        header = self.process.stdout.readline() + self.process.stdout.readline()
        length = re.fullmatch(rb"Content-Length: (\d+)\r\n\r\n", header)
        assert length, f"the server sent {header!r}"
        received = json.loads(self.process.stdout.read(int(length[1])))
        if received.get("method") == "textDocument/publishDiagnostics":
            self.diagnostics[received["params"]["uri"]] = received["params"]["diagnostics"]
        return received

    def request(self, method: str, params: Any = None, after: bytes = b"") -> Json:
        """The whole response. `heard` is then what came before it."""
        self.count += 1
        self.send(after + message(method, params, id=self.count))
        self.heard = []
        while (received := self.receive()).get("id") != self.count or "method" in received:
            self.heard.append(received)
        return received

    def tell(self, data: bytes) -> list[Json]:
        """What the server says to that."""
        self.request("$/unknown", after=data)
        return self.heard

    def notify(self, method: str, params: Any = None) -> list[Json]:
        return self.tell(message(method, params))

    def initialize(self, capabilities: Json = MODERN, **params: Any) -> Json:
        params = {"capabilities": capabilities, "rootUri": self.folder.as_uri(), **params}
        offered = self.request("initialize", params)["result"]["capabilities"]
        self.encoding = offered["positionEncoding"]
        self.notify("initialized", {})
        return offered

    def stop(self) -> tuple[int, str]:
        """Closes the server's input, and gives its exit status and what it wrote to standard error."""
        with self.process, self.errors:
            self.process.communicate()
            self.watchdog.cancel()
            self.errors.seek(0)
            return self.process.returncode, self.errors.read().decode()

    def uri(self, name: str) -> str:
        return name if ":" in name else (self.folder / name).as_uri()

    def position(self, text: str, offset: int) -> Json:
        lines = LINE_END.split(text[:offset])
        codec, width = CODECS[self.encoding]
        return {"line": len(lines) - 1, "character": len(lines[-1].encode(codec, "surrogatepass")) // width}

    def offset(self, text: str, position: Json) -> int:
        start = [0, *(end.end() for end in LINE_END.finditer(text))][position["line"]]
        codec, width = CODECS[self.encoding]
        return start + len(text[start:].encode(codec)[:position["character"] * width].decode(codec))

    def span(self, name: str, part: str) -> Json:
        text = self.texts[self.uri(name)]
        start = text.index(part)
        return {"start": self.position(text, start), "end": self.position(text, start + len(part))}

    def open(self, name: str, text: str | None = None, language: str = "yaml") -> list[Json]:
        uri = self.uri(name)
        self.texts[uri] = (self.folder / name).read_text() if text is None else text
        document = {"uri": uri, "languageId": language, "version": 0, "text": self.texts[uri]}
        self.notify("textDocument/didOpen", {"textDocument": document})
        return self.diagnostics[uri]

    def close(self, name: str) -> None:
        self.notify("textDocument/didClose", {"textDocument": {"uri": self.uri(name)}})

    def change(self, name: str, *changes: Json) -> list[Json]:
        document = {"uri": self.uri(name), "version": self.count}
        return self.notify("textDocument/didChange", {"textDocument": document, "contentChanges": changes})

    def replace(self, name: str, old: str, new: str) -> list[Json]:
        self.apply({"changes": {self.uri(name): [{"range": self.span(name, old), "newText": new}]}})
        return self.heard

    def apply(self, workspace_edit: Json) -> None:
        for uri, edits in workspace_edit["changes"].items():
            text = self.texts[uri]
            edits = sorted(edits, key=lambda edit: self.offset(text, edit["range"]["start"]))[::-1]
            for edit in edits:
                start, end = (self.offset(text, edit["range"][side]) for side in ("start", "end"))
                self.texts[uri] = self.texts[uri][:start] + edit["newText"] + self.texts[uri][end:]
            self.change(uri, *({"range": edit["range"], "text": edit["newText"]} for edit in edits))

    def text(self, name: str) -> str:
        return self.texts[self.uri(name)]

    def codes(self, name: str) -> list[str | None]:
        return [diagnostic.get("code") for diagnostic in self.diagnostics[self.uri(name)]]

    def only(self, name: str) -> Json:
        (diagnostic,) = self.diagnostics[self.uri(name)]
        return diagnostic

    def actions(self, name: str, part: str, **context: Any) -> dict[str, Json]:
        params = {"textDocument": {"uri": self.uri(name)}, "range": self.span(name, part),
                  "context": {"diagnostics": [], **context}}
        actions = self.request("textDocument/codeAction", params)["result"]
        assert len({action["title"] for action in actions}) == len(actions), actions
        return {action["title"]: action for action in actions}

    def hover(self, name: str, part: str) -> Json | None:
        params = {"textDocument": {"uri": self.uri(name)}, "position": self.span(name, part)["start"]}
        return self.request("textDocument/hover", params)["result"]


class EditorTest(ProjectTest):
    def launch(self, *options: str, env: Mapping[str, str] | None = None) -> Editor:
        editor = Editor(self.folder, *options, env=env)
        self.addCleanup(self.assert_ends_soundly, editor)
        return editor

    def start(self, capabilities: Json = MODERN, **params: Any) -> Editor:
        editor = self.launch()
        editor.initialize(capabilities, **params)
        return editor

    def assert_ends_soundly(self, editor: Editor) -> None:
        if editor.process.returncode is None:
            self.assertEqual(editor.stop(), (1, ""))
