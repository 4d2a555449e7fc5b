"""The examples that `explain` and the manual show do what they claim.

A rule's folder holds bad.EXT and good.EXT for each dialect. Beside them, before.EXT is the earlier version of both,
live.json is given to --live and parameters.json to --param-file.
"""

import json
from pathlib import Path

from harness import FIXTURES, Json, ProjectTest

EXAMPLES = FIXTURES / "examples"
OPTIONS = {"live.json": "--live", "parameters.json": "--param-file"}


class ExamplesTest(ProjectTest):
    def lint(self, example: Path) -> Json:
        place = f"{example.parent.name}-{example.name}"
        extension = example.name.partition(".")[2]
        self.write(f"{place}/now/example.{extension}", example.read_bytes())
        arguments = []
        if (before := example.with_name(f"before.{extension}")).exists():
            arguments += ["--base", str(self.write(f"{place}/before/example.{extension}", before.read_bytes()).parent)]
        for name, option in OPTIONS.items():
            if example.with_name(name).exists():
                arguments += [option, str(example.with_name(name))]
        return self.report(*arguments, cwd=f"{place}/now")

    def test_every_rule_has_examples_and_every_example_a_rule(self) -> None:
        rules = {rule["id"] for rule in json.loads(self.scalelint("rules", "--format", "json").stdout)}
        self.assertEqual(rules, {example.parent.name for example in EXAMPLES.glob("*/bad.*")})

    def test_examples_come_in_pairs(self) -> None:
        bad = {example.with_name("good" + example.name.removeprefix("bad")) for example in EXAMPLES.glob("*/bad.*")}
        self.assertEqual(bad, set(EXAMPLES.glob("*/good.*")))

    def test_bad_examples_give_their_rule(self) -> None:
        for example in sorted(EXAMPLES.glob("*/bad.*")):
            with self.subTest(str(example.relative_to(EXAMPLES))):
                self.assertIn(example.parent.name, [finding["rule"] for finding in self.lint(example)["findings"]])

    def test_good_examples_are_clean(self) -> None:
        for example in sorted(EXAMPLES.glob("*/good.*")):
            with self.subTest(str(example.relative_to(EXAMPLES))):
                report = self.lint(example)
                self.assertEqual(report["summary"]["files"], 1)
                self.assertEqual([], [f"{finding['rule']}: {finding['message']}" for finding in report["findings"]
                                      if finding["severity"] != "note" or finding["rule"] == example.parent.name])
