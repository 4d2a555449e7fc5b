"""The language server's life cycle, framing and text synchronisation."""

import json
import random
import re
import sys
import unittest
from pathlib import Path

from harness import ROOT, Json
from lsp_client import MODERN, EditorTest, frame, message
from samples import group, template

BAD = template()
ONE_LINE = ('{"Description": "é😀€", "Resources": {"Web": {"Type": "AWS::AutoScaling::AutoScalingGroup", '
            '"Properties": {"MinSize": 5, "MaxSize": 4}}}}')
ENCODINGS = ("utf-8", "utf-16", "utf-32")
MEBIBYTE = 1024 * 1024


def error_codes(messages: list[Json]) -> list[int]:
    return [each["error"]["code"] for each in messages if "error" in each]


def using(*encodings: str) -> Json:
    return {**MODERN, "general": {"positionEncodings": encodings}}


class LifeCycleTest(EditorTest):
    def test_requests_are_served_between_initialize_and_shutdown(self) -> None:
        editor = self.launch()
        opening = {"textDocument": {"uri": editor.uri("web.yaml"), "text": BAD}}
        self.assertEqual(editor.notify("textDocument/didOpen", opening), [])
        self.assertEqual(editor.request("shutdown")["error"]["code"], -32002)
        self.assertEqual(editor.initialize()["textDocumentSync"]["change"], 2)
        self.assertEqual(editor.request("initialize", {})["error"]["code"], -32600)
        self.assertEqual(editor.request("textDocument/rename", {})["error"]["code"], -32601)
        self.assertEqual(editor.request("textDocument/hover", {})["error"]["code"], -32602)
        self.assertEqual(editor.request("textDocument/codeAction", [])["error"]["code"], -32602)
        self.assertIsNone(editor.request("shutdown")["result"])
        self.assertEqual(editor.request("shutdown")["error"]["code"], -32600)
        self.assertEqual(editor.notify("textDocument/didOpen", opening), [])
        editor.send(message("exit"))
        editor.process.wait()
        self.assertEqual(editor.stop(), (0, ""))

    def test_exit_without_shutdown_is_status_1(self) -> None:
        editor = self.start()
        editor.send(message("exit"))
        editor.process.wait()
        self.assertEqual(editor.stop(), (1, ""))

    def test_it_ends_when_nobody_reads(self) -> None:
        editor = self.start()
        editor.process.stdout.close()
        editor.send(message("unknown", id=1))
        self.assertEqual(editor.process.wait(), 1)
        self.assertEqual(editor.stop(), (1, ""))

    def test_it_takes_the_flag_that_the_protocol_recommends(self) -> None:
        self.assertTrue(self.launch("--stdio").initialize()["hoverProvider"])

    def test_the_extension_has_the_servers_version(self) -> None:
        extension = json.loads((ROOT / "editors/vscode/package.json").read_text())
        self.assertIn(extension["version"], self.scalelint("--version").stdout.split())

    def test_it_takes_no_operand(self) -> None:
        self.assertIn("takes no operand", self.scalelint("lsp", "web.yaml").stderr)

    def test_a_waiting_request_is_cancelled(self) -> None:
        editor = self.start()
        early, late = (message("$/cancelRequest", {"id": name}) for name in "ba")
        heard = editor.tell(early + message("shutdown", id="a") + message("unknown", id="b") + late)
        self.assertEqual([(each["id"], each["error"]["code"]) for each in heard], [("a", -32800), ("b", -32601)])
        self.assertEqual(editor.tell(late), [])
        self.assertTrue(editor.open("web.yaml", BAD))


class BadMessageTest(EditorTest):
    def test_each_gets_its_error_and_the_next_is_served(self) -> None:
        editor = self.start()
        unknown = json.dumps({"id": "x", "method": "unknown"}).encode()
        for data, codes in [
            (frame(b"{"), [-32700]), (frame(b""), [-32700]), (frame(b"[" * 100_000), [-32700]),
            (frame(b"[]"), [-32600]), (frame(b"7"), [-32600]), (frame(b'{"id": "x", "method": 7}'), [-32600]),
            (message("shutdown", id={}), [-32600]), (frame(b'{"id": 1, "result": null}'), []),
            (message("textDocument/didOpen", {"textDocument": {"uri": 7}}), []),
            (message("textDocument/didChange"), []), (b"\r\n" + b"junk" * 50_000, []),
            (b"Content-Length: many\r\n\r\n{}", []), (b"Content-Length: -2\r\n\r\n{}", []),
            (b"Content-Length: 5\r\n\r\n" + unknown, [-32700]), (b"Content-Length: 9000\r\n\r\n{", [-32700]),
            (b"Content-Length: " + b"9" * 30 + b"\r\n\r\n", [-32600]),
            (b"Content-Type: a\r\ncontent-length:%d\r\nOther: b\r\n\r\n%s" % (len(unknown), unknown), [-32601]),
            (b"Content-Length: %d\n\n%s" % (len(unknown), unknown), [-32601]),
        ]:
            with self.subTest(data[:60]):
                self.assertEqual(error_codes(editor.tell(data)), codes)
        self.assertTrue(editor.open("web.yaml", BAD))

    def test_a_file_that_missed_an_edit_says_so_until_its_whole_text_comes(self) -> None:
        editor = self.start()
        editor.open("web.yaml", BAD)
        editor.open("other.yaml", BAD)
        for change in ({"text": "#" * 16 * MEBIBYTE}, {"range": {"start": 1}, "text": ""}):
            editor.change("web.yaml", change)
            editor.replace("web.yaml", "Web", "Web")
            self.assertIn("reopen it", editor.only("web.yaml")["message"])
            self.assertEqual(editor.actions("web.yaml", "MinSize"), {})
            self.assertEqual(editor.codes("other.yaml"), ["min-above-max"])
            editor.change("web.yaml", {"text": BAD})
            self.assertEqual(editor.codes("web.yaml"), ["min-above-max"])

    def test_an_oversize_message_is_told_to_the_user(self) -> None:
        heard = self.start().tell(frame(b" " * (16 * MEBIBYTE + 1)))
        self.assertIn("16 MiB", heard[1]["params"]["message"])

    def test_stray_bytes_and_half_characters_keep_their_width(self) -> None:
        for encoding, stray in (("utf-8", b"\xe9"), ("utf-16", b"\xe9"), ("utf-16", b"\\ud83d")):
            editor = self.start(using(encoding))
            document = {"uri": editor.uri("web.yaml"), "text": BAD.replace("MaxSize: 4", "MaxSize: 4 # @4")}
            body = json.dumps({"method": "textDocument/didOpen", "params": {"textDocument": document}}).encode()
            editor.tell(frame(body.replace(b"@", stray)))
            self.assertEqual(editor.codes("web.yaml"), ["min-above-max"])
            places = ({"line": 5, "character": character} for character in (15, 20))
            editor.change("web.yaml", {"range": dict(zip(("start", "end"), places)), "text": ""})
            self.assertIn("MaxSize 4", editor.only("web.yaml")["message"])


class TextTest(EditorTest):
    def test_the_clients_first_known_encoding_is_used(self) -> None:
        for offered, chosen in (((), "utf-16"), (("latin-1", "utf-8", "utf-16"), "utf-8"), (("utf-32",), "utf-32")):
            self.assertEqual(self.start(using(*offered)).encoding, chosen)

    def test_ranges_count_in_that_encoding(self) -> None:
        for encoding in ENCODINGS:
            editor = self.start(using(encoding))
            for text in (ONE_LINE, "\ufeff" + ONE_LINE, "\r\n\r\r\n" + ONE_LINE):
                with self.subTest(encoding=encoding, start=text[:3]):
                    editor.open("web.json", text)
                    self.assertEqual(editor.only("web.json")["range"], editor.span("web.json", '"MinSize": 5'))
                    self.assertEqual(editor.hover("web.json", '"MinSize')["range"], editor.only("web.json")["range"])
                    editor.replace("web.json", "5", "3")
                    self.assertEqual(editor.codes("web.json"), [])

    def test_random_edits_leave_the_server_with_the_editors_text(self) -> None:
        chance = random.Random(1)
        for encoding in ENCODINGS:
            editor = self.start(using(encoding))
            editor.open("web.yaml", "# YAML, whose strings may span lines\n" + ONE_LINE)
            for _ in range(150):
                text = editor.text("web.yaml")
                cuts = [at for at in range(text.index(': "') + 3, text.index('", "Resources') + 1)
                        if text[at - 1:at + 1] != "\r\n"]
                start = chance.choice(cuts)
                end = chance.choice([at for at in cuts if start <= at < start + 4])
                typed = "".join(chance.choices(["a", "é", "😀", "€", "\n", "\r", "\r\n"], k=chance.randrange(4)))
                span = {"start": editor.position(text, start), "end": editor.position(text, end)}
                editor.apply({"changes": {editor.uri("web.yaml"): [{"range": span, "newText": typed}]}})
                self.assertEqual(editor.only("web.yaml")["range"], editor.span("web.yaml", '"MinSize": 5'))

    def test_places_past_the_end_stand_for_the_end(self) -> None:
        editor = self.start()
        editor.open("web.yaml", BAD.replace("\n", "\r\n"))
        far = {"line": 5, "character": 999}
        editor.change("web.yaml", {"range": {"start": far, "end": far}, "text": "0"})
        self.assertEqual(editor.codes("web.yaml"), [])
        far = {"line": 999, "character": 0}
        editor.change("web.yaml", {"range": {"start": far, "end": far}, "text": group("Api")})
        self.assertIn("`Api`", editor.only("web.yaml")["message"])

    def test_a_template_can_be_typed_a_character_at_a_time(self) -> None:
        editor = self.start()
        editor.open("web.yaml", "")
        for at, character in enumerate(BAD):
            end = editor.position(BAD, at)
            (published,) = editor.change("web.yaml", {"range": {"start": end, "end": end}, "text": character})
            self.assertEqual(published["params"]["version"], editor.count - 1)
        self.assertEqual(editor.codes("web.yaml"), ["min-above-max"])

    def test_only_the_last_of_piled_up_edits_is_linted(self) -> None:
        editor = self.start()
        editor.open("web.yaml", "")
        heard = editor.tell(b"".join(
            message("textDocument/didChange", {"textDocument": {"uri": editor.uri("web.yaml"), "version": version},
                                               "contentChanges": [{"text": BAD}]}) for version in (1, 2, 3)))
        self.assertEqual([each["params"]["version"] for each in heard], [3])

    def test_uris_are_decoded_and_echoed_as_they_came(self) -> None:
        self.write("a b%é#/.scalelint.yaml", "rules: {min-above-max: note}")
        editor = self.start()
        for start in ("file://", "file:", "FILE://localhost"):
            uri = f"{start}{self.folder}/a%20b%25%c3%A9%23/web.yaml"
            self.assertEqual([each["severity"] for each in editor.open(uri, BAD)], [3])
            editor.close(uri)
            self.assertEqual(editor.codes(uri), [])


@unittest.skipUnless(sys.platform == "linux", "it reads /proc")
class MemoryTest(EditorTest):
    def test_memory_stays_flat_over_ten_thousand_edits(self) -> None:
        self.write("web.yaml", template(group(low="5", pause="15m")))
        self.git("init")
        self.git("add", ".")
        self.git("commit", "-m", "Start")
        editor = self.launch(env={"ASAN_OPTIONS": "quarantine_size_mb=0:thread_local_quarantine_size_kb=0"})
        editor.initialize()
        editor.open("web.yaml")

        def kibibytes_after(edits: int) -> int:
            for count in range(edits // 2):
                editor.replace("web.yaml", "MinSize: 5", f"MinSize: {count}{'[' * (count % 2)} #")
                editor.replace("web.yaml", f"MinSize: {count}{'[' * (count % 2)} #", "MinSize: 5")
                if count % 50 == 0:
                    self.assertTrue(editor.actions("web.yaml", "15m") and editor.hover("web.yaml", "15m"))
                    editor.open("other.yaml", BAD)
                    editor.close("other.yaml")
            return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{editor.process.pid}/status").read_text())[0])

        settled = kibibytes_after(1000)
        self.assertLess(kibibytes_after(10_000) - settled, 512)
        self.assertEqual(editor.codes("web.yaml"), ["min-above-max", "invalid-duration"])
