"""Each limit of docs/limits.md, in a release build whose memory and processor time are capped."""

import json
import re

from builds import program_built
from harness import FIXTURES, Json, ProjectTest
from samples import group, module, template

MEBIBYTE = 1024 * 1024
MEMORY_CAP = 256 * MEBIBYTE
# Several times what the slowest of these needs. It ends a run that has gone quadratic, and measures nothing.
SECONDS_CAP = 10
NAMES = "[" + ",".join(f"n{number}" for number in range(200)) + "]"


def repeated(first: str, step: str, times: int) -> str:
    """Wraps `first` in `step`, where @ stands for what is wrapped."""
    for _ in range(times):
        first = step.replace("@", first)
    return first


class LimitTest(ProjectTest):
    def capped(self, *arguments: str) -> list[Json]:
        run = self.command("prlimit", f"--as={MEMORY_CAP}", f"--cpu={SECONDS_CAP}", program_built("release"),
                           "--format=json", "--jobs=1", *arguments)
        self.assertIn(run.returncode, (0, 1), run.stderr)
        return list(json.loads(run.stdout)["findings"])

    def assert_limit(self, name: str, text: str, words: str, line: int | None = None) -> None:
        """One error names the limit, and the file beside it is still linted."""
        self.write(name, text)
        self.write("z/sound.yaml", template())
        refusal, other = self.capped()
        self.assertEqual((refusal["rule"], refusal["file"], other["rule"]), ("limit-exceeded", name, "min-above-max"))
        self.assertIn(words, refusal["message"])
        self.assertEqual(refusal["line"], line or refusal["line"])

    def assert_within_limit(self, name: str, text: str) -> None:
        self.write(name, text)
        self.assertEqual([finding["rule"] for finding in self.capped()], ["min-above-max"])


class Templates(LimitTest):
    def test_size(self) -> None:
        self.assert_limit("a.yaml", template() + "#" * 16 * MEBIBYTE, "16 MiB")

    def test_size_when_the_resources_come_last(self) -> None:
        self.assert_limit("a.yaml", f"Description: {'x' * 17 * MEBIBYTE}\n" + template(), "16 MiB")

    def test_size_just_within(self) -> None:
        self.assert_within_limit("a.yaml", template().ljust(16 * MEBIBYTE, "#"))

    def test_a_huge_file_of_another_kind_is_skipped(self) -> None:
        with self.write("dump.json", "[1, 2").open("r+") as dump:
            dump.truncate(1024 * MEBIBYTE)
        self.assert_within_limit("a.yaml", template())

    def test_yaml_nesting(self) -> None:
        self.assert_limit("a.yaml", template(group(low="[" * MEBIBYTE)), "128", line=5)

    def test_json_nesting(self) -> None:
        self.assert_limit("a.json", '{"AWSTemplateFormatVersion": ' + "[" * MEBIBYTE, "128")

    def test_nesting_just_within(self) -> None:
        self.assert_within_limit("a.yaml", template() + "Metadata: " + "[" * 127 + "]" * 127)

    def test_yaml_nodes(self) -> None:
        self.assert_limit("a.yaml", template() + "Metadata: [" + "a," * 7_000_000 + "]", "1,000,000")

    def test_json_nodes(self) -> None:
        self.assert_limit("a.json", '{"AWSTemplateFormatVersion": [' + "1," * 7_000_000 + "1]}", "1,000,000")

    def test_nodes_after_aliases(self) -> None:
        anchors = "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
        self.assert_limit("a.yaml", template() + "a0: &a0 x\n" + anchors, "1,000,000")

    def test_nodes_after_loops(self) -> None:
        loops = repeated("{Web: {Type: 'AWS::SQS::Queue'}}", f"{{'Fn::ForEach::Each': [Name, {NAMES}, @]}}", 4)
        self.assert_limit("a.yaml", f"AWSTemplateFormatVersion: x\nResources: {loops}\n", "1,000,000", line=2)

    def test_computed_string(self) -> None:
        text = repeated("'12345678'", "!Sub ['${a}${a}${a}${a}', {a: @}]", 30)
        self.assert_limit("a.yaml", template(group(low=text)), "16 MiB", line=5)

    def test_memory(self) -> None:
        self.assert_limit("a.yaml", template(group(low=f"!Select [1, !Split [',', '{',' * 15 * MEBIBYTE}']]")), "MiB")

    def test_choices_give_a_note_and_what_was_found(self) -> None:
        numbers = range(40)
        self.write("a.yaml", "Parameters:\n"
                   + "".join(f"  P{n}: {{Type: String, Default: a, AllowedValues: [a, b]}}\n" for n in numbers)
                   + "Conditions:\n" + "".join(f"  C{n}: !Equals [!Ref P{n}, a]\n" for n in numbers)
                   + template(group(low="!Join ['', [" + "".join(f"!If [C{n}, '', ''], " for n in numbers) + "9]]")))
        note, error = self.capped()
        self.assertEqual((note["rule"], note["severity"]), ("analysis-incomplete", "note"))
        self.assertIn("256", note["message"])
        self.assertEqual(error["rule"], "min-above-max")

    def test_conditions_that_depend_on_each_other_end(self) -> None:
        cycle = "".join(f"  C{n}: !And [!Condition C{(n + 1) % 60}, !Condition C{(n + 2) % 60}]\n" for n in range(60))
        self.assert_within_limit("a.yaml", f"Conditions:\n{cycle}" + template(group(), group("B", "!If [C0, 9, 1]")))

    def test_a_mapping_with_many_keys(self) -> None:
        rows = "".join(f"    k{number}: {{Min: 9}}\n" for number in range(100_000))
        self.write("a.yaml", f"Parameters: {{Key: {{Type: String}}}}\nMappings:\n  Size:\n{rows}"
                   + template(group(low="!FindInMap [Size, !Ref Key, Min]")))
        self.assertEqual([finding["rule"] for finding in self.capped()], ["analysis-incomplete", "min-above-max"])

    def test_twenty_thousand_findings_are_no_limit(self) -> None:
        self.write("a.yaml", template(*(group(f"Web{number}") for number in range(20_000))))
        self.assertEqual([finding["rule"] for finding in self.capped()], ["min-above-max"] * 20_000)


class Modules(LimitTest):
    def test_size(self) -> None:
        self.assert_limit("main.tf", module() + "#" * 16 * MEBIBYTE, "16 MiB")

    def test_nesting(self) -> None:
        self.assert_limit("main.tf", module("(" * MEBIBYTE), "128", line=2)

    def test_nodes_after_count(self) -> None:
        self.assert_limit("main.tf", module().replace("{\n", "{\n  count = 2000000000\n", 1), "1,000,000", line=2)

    def test_nodes_after_for(self) -> None:
        lists = repeated("1", "[for i in range(1000) : @]", 3)
        self.assert_limit("main.tf", module(f"length(flatten({lists}))"), "1,000,000", line=2)

    def test_computed_string(self) -> None:
        steps = "".join(f'  s{n} = "${{local.s{n - 1}}}${{local.s{n - 1}}}"\n' for n in range(1, 41))
        self.assert_limit("main.tf", module("local.s40") + f'locals {{\n  s0 = "1"\n{steps}}}\n', "16 MiB")

    def test_text_that_is_read_again_and_again(self) -> None:
        loop = "length([for i in range(1000) : i if length(local.long) > 0])"
        self.assert_limit("main.tf", module(loop) + f'locals {{\n  long = "{"a" * MEBIBYTE}"\n}}\n', "512 MiB", line=2)

    def write_chain(self, length: int, calls: int = 1) -> None:
        for level in range(length):
            self.write(f"m{level}/main.tf", "".join(f'module "c{call}" {{\n  source = "../m{level + 1}"\n}}\n'
                                                    for call in range(calls)))
        self.write(f"m{length}/main.tf", module("1"))

    def test_depth(self) -> None:
        self.write_chain(32)
        self.assertEqual(self.capped("m0"), [])
        self.write_chain(33)
        (refusal,) = self.capped("m0")
        self.assertEqual(refusal["rule"], "limit-exceeded")
        self.assertIn("32", refusal["message"])

    def test_calls_that_multiply(self) -> None:
        self.write_chain(30, calls=4)
        self.assertEqual([finding["rule"] for finding in self.capped("m0")], ["limit-exceeded"])

    def test_a_cycle_is_named(self) -> None:
        self.write("one/main.tf", 'module "two" {\n  source = "../two"\n}\n')
        self.write("two/main.tf", 'module "one" {\n  source = "../one"\n}\n')
        (refusal,) = self.capped("one")
        self.assertEqual((refusal["rule"], refusal["file"]), ("limit-exceeded", "two/main.tf"))
        self.assertRegex(refusal["message"], "one.*two|two.*one")


class Plans(LimitTest):
    def test_memory_is_at_most_four_times_the_size(self) -> None:
        plan = json.loads((FIXTURES / "plans/update.json").read_text())
        copies = MEMORY_CAP // 4 // len(json.dumps(plan))
        original = json.dumps(plan["resource_changes"])
        plan["resource_changes"] = []
        for number in range(copies):
            for change in json.loads(re.sub(r'(?<=["/])(web|jobs|shop)(?=["/])', rf"\g<1>{number}", original)):
                plan["resource_changes"].append({**change, "address": f"{change['address']}[{number}]"})
        plan["planned_values"] = [plan["planned_values"], plan["prior_state"]] * copies
        self.write("plan.json", json.dumps(plan))
        self.assertEqual([finding["rule"] for finding in self.capped()].count("live-capacity-drop"), 2 * copies)

    def test_size(self) -> None:
        with self.write("plan.json", '{"format_version":"1.2","planned_values":"').open("r+") as plan:
            plan.truncate(256 * MEBIBYTE + 1)
        finding, = self.findings()
        self.assertEqual(finding["message"], "this plan is larger than the limit of 256 MiB")
