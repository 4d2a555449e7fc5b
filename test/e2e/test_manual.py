"""docs/rules.md says what the rules say."""

import json

from harness import ROOT, ProjectTest


class ManualTest(ProjectTest):
    def test_the_manual_is_current(self) -> None:
        generated = self.scalelint("rules", "--format", "markdown").stdout
        self.assertTrue(generated == (ROOT / "docs/rules.md").read_text(), "run scripts/update-manual")

    def test_every_rule_is_explained_in_80_columns(self) -> None:
        for rule in json.loads(self.scalelint("rules", "--format", "json").stdout):
            with self.subTest(rule["id"]):
                page = self.scalelint("explain", rule["id"]).stdout
                self.assertTrue(page.startswith(f"{rule['id']} ({rule['severity']}; "), page)
                self.assertIn(rule["summary"], " ".join(page.split()))
                self.assertRegex(page, r"(?s)\nBad \(.*\nGood \(")
                prose = [line for line in page.splitlines() if not line.startswith(("    ", "Source: "))]
                self.assertEqual([], [line for line in prose if len(line) > 80])
