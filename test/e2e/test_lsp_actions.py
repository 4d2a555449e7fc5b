"""The language server's code actions and hover."""

import json

from harness import Json
from lsp_client import EditorTest
from samples import SIZED_BY_PARAMETER, SIZED_BY_VARIABLE, group, module, template

SLOW = template(group(low="1", pause="15m"))
FIX = "Set PauseTime to PT15M"
FIX_ALL = "Apply all safe scalelint fixes"
IGNORE = "Ignore min-above-max here"


def as_json(indent: int | None, **more: Json) -> str:
    resource = {"Type": "AWS::AutoScaling::AutoScalingGroup", "Properties": {"MinSize": 5, "MaxSize": 4}}
    return json.dumps({"Resources": {"Api": resource, "Web": {**resource, **more}}}, indent=indent)


class FixTest(EditorTest):
    def test_a_quick_fix_clears_its_diagnostic(self) -> None:
        editor = self.start()
        editor.open("web.yaml", SLOW)
        actions = editor.actions("web.yaml", "15m")
        self.assertEqual(list(actions), [FIX, "Ignore invalid-duration here", FIX_ALL])
        self.assertEqual((actions[FIX]["kind"], actions[FIX]["isPreferred"], actions[FIX]["diagnostics"]),
                         ("quickfix", True, [editor.only("web.yaml")]))
        editor.apply(actions[FIX]["edit"])
        self.assertEqual((editor.text("web.yaml"), editor.codes("web.yaml")), (SLOW.replace("15m", "PT15M"), []))
        self.assertEqual(editor.actions("web.yaml", "PT15M"), {})

    def test_only_what_is_asked_for_is_offered(self) -> None:
        editor = self.start()
        editor.open("web.yaml", SLOW)
        self.assertEqual(list(editor.actions("web.yaml", "MinSize")), [FIX_ALL])
        for kind, count in (("quickfix", 2), ("source", 1), ("source.fixAll", 1), ("source.fix", 0), ("refactor", 0)):
            self.assertEqual(len(editor.actions("web.yaml", "15m", only=[kind])), count, kind)

    def test_fix_all_makes_the_safe_fixes_and_leaves_every_other_byte(self) -> None:
        text = template(group("A", "1", "15m"), "  # é😀\n", group("B", "1", "300"), group("C", "1", "pt5m"))
        editor = self.start()
        for variant in (text, "\ufeff" + text.replace("\n", "\r\n"), text.replace("\n", "\r")):
            editor.open("web.yaml", variant)
            editor.apply(editor.actions("web.yaml", "Resources")[FIX_ALL]["edit"])
            self.assertEqual(editor.text("web.yaml"), variant.replace("15m", "PT15M").replace("pt5m", "PT5M"))
            unsafe, _ = editor.actions("web.yaml", "300").values()
            self.assertEqual((unsafe["title"].endswith("(needs review)"), unsafe["isPreferred"]), (True, False))

    def test_a_client_without_literal_actions_gets_commands(self) -> None:
        editor = self.launch()
        offered = editor.initialize({"workspace": {"applyEdit": True}})
        editor.open("web.yaml", SLOW)
        command = editor.actions("web.yaml", "15m")[FIX]
        self.assertEqual(set(command), {"title", "command", "arguments"})
        self.assertIn(command["command"], offered["executeCommandProvider"]["commands"])
        self.assertIsNone(editor.request("workspace/executeCommand", command)["result"])
        (request,) = editor.heard
        self.assertEqual(request["method"], "workspace/applyEdit")
        editor.apply(request["params"]["edit"])
        self.assertEqual(editor.codes("web.yaml"), [])
        self.assertIn("has changed", editor.request("workspace/executeCommand", command)["error"]["message"])


class IgnoreTest(EditorTest):
    def test_a_comment_goes_above_with_the_files_own_line_end(self) -> None:
        editor = self.start()
        for name, text, key in (("web.yaml", template(), "      MinSize"), ("main.tf", module(), "  min_size")):
            for end in ("\n", "\r\n"):
                editor.open(name, text.replace("\n", end))
                editor.apply(editor.actions(name, key)[IGNORE]["edit"])
                comment = key.replace(key.strip(), "# scalelint-ignore: min-above-max\n")
                self.assertEqual(editor.text(name), text.replace(key, comment + key).replace("\n", end))
                self.assertEqual(editor.codes(name), [])

    def test_it_joins_a_comment_that_is_there(self) -> None:
        editor = self.start()
        for above, joined in (("# scalelint-ignore: acme/a -- why", "acme/a, min-above-max -- why"),
                              ("# scalelint-ignore-file: acme/a", "acme/a\n      # scalelint-ignore: min-above-max")):
            editor.open("web.yaml", template().replace("MinSize", f"{above}\n      MinSize"))
            editor.apply(editor.actions("web.yaml", "MinSize")[IGNORE]["edit"])
            self.assertIn(joined, editor.text("web.yaml"))
            self.assertEqual(editor.codes("web.yaml"), [])

    def test_json_gets_metadata(self) -> None:
        editor = self.start()
        for indent in (None, 2):
            for more in ({}, {"Metadata": {}}, {"Metadata": {"a": 1}}, {"Metadata": {"scalelint": {"ignore": []}}},
                         {"Metadata": {"scalelint": {"ignore": ["acme/a"]}}}):
                editor.open("web.json", as_json(indent, **more))
                actions = editor.actions("web.json", editor.text("web.json"))
                editor.apply(actions["Ignore min-above-max for Web"]["edit"])
                metadata = json.loads(editor.text("web.json"))["Resources"]["Web"]["Metadata"]
                self.assertEqual(metadata["scalelint"]["ignore"][-1], "min-above-max")
                self.assertIn("`Api`", editor.only("web.json")["message"])

    def test_it_is_not_offered_where_it_cannot_help(self) -> None:
        editor = self.start()
        as_terraform = json.dumps({"resource": {"aws_autoscaling_group": {"web": {"min_size": 5, "max_size": 4}}}})
        for name, text in (("web.yaml", template(group(low="["))), ("main.tf.json", as_terraform),
                           ("jinja.yaml", template("{% if web %}\n", group(), "{% endif %}\n"))):
            self.assertTrue(editor.open(name, text), name)
            self.assertEqual(editor.actions(name, text), {})

    def test_the_instances_of_a_resource_share_one_action(self) -> None:
        editor = self.start()
        self.assertEqual(len(editor.open("main.tf", module().replace("{\n", "{\n  count = 3\n", 1))), 3)
        self.assertEqual(list(editor.actions("main.tf", "min_size")), [IGNORE])


class HoverTest(EditorTest):
    def test_it_gives_each_environments_value_its_origin_and_the_scalers(self) -> None:
        self.write(".scalelint.yaml", "environments: [{template: web.yaml, parameters: [dev.json, prod.json]}]")
        self.write("dev.json", "[]")
        self.write("prod.json", '["Floor=3"]')
        editor = self.start()
        editor.open("web.yaml", SIZED_BY_PARAMETER + "  Cpu:\n    Type: AWS::AutoScaling::ScalingPolicy\n"
                    "    Properties: {AutoScalingGroupName: !Ref Web}\n")
        hover = editor.hover("web.yaml", "MinSize")
        self.assertEqual(hover["contents"]["kind"], "markdown")
        self.assertRegex(hover["contents"]["value"], r"(?s)^\*\*MinSize\*\* of `Web`:\n- 1 when .*dev.json.*"
                         r"\(web.yaml:2\)\n- 3 when .*prod.json.*\(prod.json:1\)\n\nScaled by:\n- .*`Cpu`")
        self.assertIsNone(editor.hover("web.yaml", "AvailabilityZones"))

    def test_it_works_in_terraform_and_in_plain_text(self) -> None:
        editor = self.start({})
        editor.open("main.tf", SIZED_BY_VARIABLE)
        contents = editor.hover("main.tf", "min_size")["contents"]
        self.assertEqual(contents["kind"], "plaintext")
        self.assertRegex(contents["value"], "^min_size of `aws_autoscaling_group.web`:\n- 1\n.*floor")

    def test_the_users_text_stays_text(self) -> None:
        editor = self.start()
        editor.open("web.yaml", template(group(low='"![a](b) <i> ``"')))
        self.assertIn(r"!\[a\](b) \<i\> \`\`", editor.hover("web.yaml", "MinSize")["contents"]["value"])

    def test_a_secret_is_not_shown(self) -> None:
        editor = self.start()
        editor.open("web.yaml", SIZED_BY_PARAMETER.replace("Default: 1", "Default: 731, NoEcho: true"))
        self.assertNotIn("731", editor.hover("web.yaml", "MinSize")["contents"]["value"])
