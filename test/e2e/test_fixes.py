"""--fix, --unsafe-fixes and --diff."""

import json
import os
import random
import re
import shutil
from collections import Counter
from pathlib import Path

from harness import FIXTURES, SCALELINT, Json, ProjectTest
from samples import SampleTest, group, module, template


def paused(*pauses: str) -> str:
    return template(*(group(f"Group{number}", "1", pause) for number, pause in enumerate(pauses)))


BEFORE = paused("15m # why")
AFTER = paused("PT15M # why")


class FixTest(SampleTest):
    def test_every_other_byte_stays(self) -> None:
        for name, dress in [("plain", str), ("windows", lambda text: "\ufeff" + text.replace("\n", "\r\n").rstrip()),
                            ("latin", lambda text: "# caf\udce9\n" + text)]:
            with self.subTest(name):
                self.write("web.yaml", dress(BEFORE))
                run = self.scalelint("--fix")
                self.assertEqual((run.returncode, self.read("web.yaml")), (0, dress(AFTER)))
                self.assertIn("1 fixed", run.stderr)

    def test_unsafe_fixes_must_be_asked_for(self) -> None:
        self.write("web.yaml", paused("300"))
        self.assertEqual((self.scalelint("--fix").returncode, self.read("web.yaml")), (1, paused("300")))
        self.assertEqual(self.scalelint("--unsafe-fixes").returncode, 0)

    def test_a_fix_that_gains_an_error_is_dropped_and_the_others_are_kept(self) -> None:
        refused = group("Refused", "1", "PT2H").replace("PauseTime", "pauseTime")
        self.write("web.yaml", paused("15m", "5m") + refused)
        self.assertNotIn("fixable", self.scalelint("--fix").stderr)
        self.assertEqual(self.read("web.yaml"), paused("PT15M", "PT5M") + refused)

    def test_no_duration_over_the_limit_is_suggested(self) -> None:
        self.write("web.yaml", paused("60m", "61m", "2h", "00:15:00"))
        found = self.findings("--select", "invalid-duration")
        self.assertEqual([(bool(each["fix"]), "at most PT1H" in each["help"]) for each in found],
                         [(True, False), (False, True), (False, True), (False, False)])

    def test_literals_in_the_branches_of_a_condition(self) -> None:
        head = "Parameters: {Env: {Type: String}, Wait: {Type: String, Default: 5m}}\n" \
               "Conditions: {A: !Equals [!Ref Env, a], B: !Equals [!Ref Env, b]}\n"
        environments = [f"--param-file={self.write(f'{name}.json', json.dumps([f'Env={name}']))}" for name in "abc"]
        for before, after in [
            ("!If [A, 15m, PT5M]", "!If [A, PT15M, PT5M]"),
            ("{Fn::If: [A, '15m', !If [B, 900s, 5m]]}", "{Fn::If: [A, 'PT15M', !If [B, PT15M, PT5M]]}"),
            ("!If [A, 15m, 300]", None), ("!If [A, 15m, soon]", None), ("!If [A, &x 15m, *x]", None),
            ("!If [A, !Ref Wait, PT5M]", None), ("!Select [0, [15m]]", None),
        ]:
            for options in ([], environments):
                with self.subTest(before, options=options):
                    self.write("web.yaml", head + paused(before))
                    self.scalelint("--fix", *options)
                    self.assertEqual(self.read("web.yaml"), head + paused(after or before))

    def test_literals_in_the_branches_of_a_terraform_conditional(self) -> None:
        text = module('1\n  wait_for_capacity_timeout = terraform.workspace == "PT5M" ? ("%s") : "%s"')
        self.write("main.tf", text % ("PT5M", "PT1H"))
        self.assertEqual((self.scalelint("--fix").returncode, self.read("main.tf")), (0, text % ("5m", "1h")))

    def test_generated_files_are_left_however_they_are_named(self) -> None:
        self.write("cdk.out/asset/web.yaml", BEFORE)
        self.write(".terraform/modules/web/main.tf", module('1\n  wait_for_capacity_timeout = "PT5M"'))
        for folder in ("cdk.out/asset", ".terraform/modules/web"):
            self.assertEqual([each["fix"] for each in self.findings(cwd=folder)], [None])

    def test_two_misspellings_do_not_become_one_key(self) -> None:
        text = template(group(low="1\n      Minsize: 2")).replace("MinSize", "minSize")
        self.write("web.yaml", text)
        self.scalelint("--fix")
        self.assertEqual(self.read("web.yaml"), text.replace("minSize", "MinSize"))

    def test_what_is_silenced_or_baselined_is_left(self) -> None:
        self.write("old.yaml", BEFORE)
        self.scalelint("--write-baseline", "baseline.json")
        silenced = self.write("web.yaml", paused("15m # scalelint-ignore: invalid-duration")).read_text()
        self.scalelint("--fix", "--baseline", "baseline.json")
        self.assertEqual((self.read("old.yaml"), self.read("web.yaml")), (BEFORE, silenced))

    def test_utf16_is_never_fixed(self) -> None:
        path = self.write("web.yaml", BEFORE.encode("utf-16"))
        self.assertEqual([each["fix"] for each in self.findings("--fix", "--select", "invalid-duration")], [None])
        self.assertEqual(path.read_bytes(), BEFORE.encode("utf-16"))

    def test_mode_and_links_are_kept(self) -> None:
        self.write("real/soft.txt", BEFORE).chmod(0o751)
        (self.folder / "soft.yaml").symlink_to("real/soft.txt")
        os.link(self.write("real/hard.txt", BEFORE), self.folder / "hard.yaml")
        self.assertEqual(self.scalelint("--fix").returncode, 0)
        self.assertEqual((self.read("real/soft.txt"), self.read("real/hard.txt")), (AFTER, AFTER))
        self.assertTrue((self.folder / "soft.yaml").is_symlink())
        self.assertEqual((self.folder / "real/soft.txt").stat().st_mode & 0o7777, 0o751)

    def test_a_failed_write_leaves_the_original_whole(self) -> None:
        text = BEFORE.ljust(1023, "#")
        self.write("web.yaml", text)
        os.link(self.write("linked.txt", text), self.folder / "linked.yaml")
        run = self.command("bash", "-c", 'ulimit -f 1; "$0" --fix', SCALELINT)
        self.assertEqual((run.returncode, run.stderr.count("cannot write")), (2, 2), run.stderr)
        self.assertIn("invalid-duration", run.stdout)
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], [text] * 3)

    def test_fixed_standard_input_goes_to_standard_output(self) -> None:
        self.write("web.yaml", BEFORE)
        self.assertEqual(self.scalelint("--fix", "--stdin-filename", "web.yaml", "-", stdin=BEFORE).stdout, AFTER)
        self.assertEqual(self.scalelint("--fix", "-", stdin=template()).stdout, template())
        self.assertEqual(self.read("web.yaml"), BEFORE)

    def test_the_patch_applies_with_git_and_with_patch(self) -> None:
        files = {"a b.yaml": BEFORE, 'sub/é"\t.yaml': BEFORE.rstrip(), "crlf.yaml": BEFORE.replace("\n", "\r\n"),
                 "many.yaml": "\ufeff" + paused("15m", "PT1M", "15m", "15m"), "target.txt": BEFORE}
        (self.folder / "link.yaml").symlink_to("target.txt")
        for program in [("git", "apply"), ("patch", "-p1")]:
            if not shutil.which(program[0]):
                continue
            for name, text in files.items():
                self.write(name, text)
            run = self.scalelint("--diff", str(self.folder))
            self.assertEqual((run.returncode, {name: self.read(name) for name in files}), (1, files))
            applied = self.command(*program, stdin=run.stdout)
            self.assertEqual(applied.returncode, 0, applied.stdout + applied.stderr)
            self.assertEqual({name: self.read(name) for name in files},
                             {name: text.replace("15m", "PT15M") for name, text in files.items()})


SCALED = """\
Resources:
  Cpu: {Type: AWS::AutoScaling::ScalingPolicy, Properties: {AutoScalingGroupName: !Ref Web}}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:"""


class RemovalTest(ProjectTest):
    """Editors apply a fix without the trial that --fix holds, so one that would break the file is not even offered."""

    def test_each_way_to_write_the_property(self) -> None:
        for before, after in [
            ("|MinSize: 1|Desired: 2|MaxSize: 4", "|MinSize: 1|MaxSize: 4"),
            ("|MinSize: 1|# Why?|Desired: 2 # two|MaxSize: 4", "|MinSize: 1|# Why?|# two|MaxSize: 4"),
            ("|Desired:|  Fn::Select:|  - 0|  - [2]|MinSize: 1|MaxSize: 4", "|MinSize: 1|MaxSize: 4"),
            (" {Desired: 2, MinSize: 1, MaxSize: 4}", " {MinSize: 1, MaxSize: 4}"),
            (" { MinSize: 1, MaxSize: 4, Desired: 2 }", " { MinSize: 1, MaxSize: 4 }"),
            (" {MinSize: 1, Desired: 2,|MaxSize: 4}", " {MinSize: 1,|MaxSize: 4}"),
            (" {|MinSize: 1,|MaxSize: 4,|Desired: 2|}", " {|MinSize: 1,|MaxSize: 4|}"),
            (" {MinSize: 1, Desired: 2 # two|, MaxSize: 4}", None),
            (" {MinSize: 1, MaxSize: 4, # four|Desired: 2}", None),
            ("|MinSize: 1|? Desired|: 2|MaxSize: 4", None),
            ("|MinSize: 1|Desired: &size 2|MaxSize: 4|Cooldown: *size", None),
            ("|MinSize: 1|Desired: !Select [0, [&size 2]]|MaxSize: 4|Cooldown: *size", None),
            ("|Context: >|  a|Desired: 2|MinSize: 1", "|Context: >|  a|MinSize: 1"),
            ("|Context: >|  a|Desired: 2|  # not a|MinSize: 1", None),
            ("|Context: >+|  a|Desired: 2||MinSize: 1", None),
            (" &shared|MinSize: 1|Desired: 2|MaxSize: 4", None),
        ]:
            with self.subTest(before):
                texts = [SCALED + text.replace("|", "\n      ").replace("Desired", "DesiredCapacity") + "\n"
                         for text in (before, after or before)]
                self.write("web.yaml", texts[0])
                [finding] = self.findings("--select", "hardcoded-desired-capacity")
                self.assertEqual(finding["fix"] is None, after is None)
                self.scalelint("--unsafe-fixes", "--select", "hardcoded-desired-capacity")
                self.assertEqual(self.read("web.yaml"), texts[1])


def identities(findings: list[Json]) -> Counter[tuple[str, str, str]]:
    return Counter((each["rule"], each["file"], each["resource"]) for each in findings)


def grave(findings: list[Json]) -> list[Json]:
    return [each for each in findings if each["severity"] == "error" or each["rule"] == "analysis-incomplete"]


def contents(folder: Path) -> dict[str, bytes]:
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class FixPropertyTest(ProjectTest):
    """Over every case and example, each saved in a random one of the ways that people save files."""

    def copy_fixtures(self) -> None:
        chance = random.Random(11)
        for name, text in sorted(contents(FIXTURES).items()):
            if not name.startswith(("cases", "examples")):
                continue
            path = Path(name)
            if name.startswith("examples"):
                path = path.parent / path.stem / path.name
            if path.suffix in (".yaml", ".json", ".tf") and b"\0" not in text:
                text = re.sub(rb"[ \t]*# expect: [a-z ,-]+", b"", text) if chance.random() < 0.7 else text
                text = re.sub(rb"\r?\n", b"\r\n", text) if chance.random() < 0.3 else text
                text = text.rstrip() if chance.random() < 0.2 and path.suffix != ".tf" else text
                text = b"\xef\xbb\xbf" + text if chance.random() < 0.2 and text.isascii() else text
            self.write(f"fixed/{path}", text)

    def test_fixes_parse_cure_add_no_error_and_settle(self) -> None:
        self.copy_fixtures()
        shutil.copytree(self.folder / "fixed", self.folder / "patched")
        original = contents(self.folder / "fixed")
        before = self.report(cwd="fixed")
        after = self.report("--unsafe-fixes", cwd="fixed")
        fixed = contents(self.folder / "fixed")
        changed = {name for name in fixed if fixed[name] != original[name]}

        self.assertGreater(len(changed), 10)
        self.assertEqual(after["summary"]["files"], before["summary"]["files"])
        self.assertEqual(identities(grave(after["findings"])) - identities(grave(before["findings"])), Counter())
        lost = identities(before["findings"]) - identities(after["findings"])
        cured = {edit["file"] for each in before["findings"] if each["fix"] and identities([each]) & lost
                 for edit in each["fix"]["edits"]}
        self.assertEqual(changed, cured)
        for name in changed:
            self.assertEqual(fixed[name].startswith(b"\xef\xbb\xbf"), original[name].startswith(b"\xef\xbb\xbf"), name)
            self.assertEqual(set(re.findall(rb"\r?\n", fixed[name])), set(re.findall(rb"\r?\n", original[name])), name)

        self.assertEqual(self.report("--unsafe-fixes", cwd="fixed"), after)
        self.assertEqual(contents(self.folder / "fixed"), fixed)

        patch = self.scalelint("--diff", "--unsafe-fixes", cwd="patched").stdout
        self.assertEqual(self.command("git", "apply", stdin=patch, cwd="patched").returncode, 0)
        self.assertEqual(contents(self.folder / "patched"), fixed)
