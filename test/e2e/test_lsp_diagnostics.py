"""What the language server reports, and which changes make it look again."""

import json
import shutil

from harness import ROOT
from lsp_client import Editor, EditorTest
from samples import SIZED_BY_PARAMETER, SIZED_BY_VARIABLE, group, module, template

BAD = template()
FOUND = ["min-above-max"]
BY_ENVIRONMENT = """\
Parameters:
  Env: {Type: String, Default: dev, AllowedValues: [dev, prod]}
Mappings:
  Size: {dev: {Min: 1}, prod: {Min: 8}}
""" + template(group(low="!FindInMap [Size, !Ref Env, Min]"))
SYNC_FILE = "template-file-path: stacks/web.yaml\nparameters: {Floor: 9}\n"
ROOT_MODULE = 'provider "aws" {}\n'
IGNORED_SIZE = ROOT_MODULE + module("1").replace(
    "\n}", "\n  desired_capacity = 2\n  lifecycle {\n    ignore_changes = [desired_capacity]\n  }\n}")


class DiagnosticTest(EditorTest):
    def test_it_comes_and_goes(self) -> None:
        editor = self.start()
        editor.open("web.yaml", BAD)
        diagnostic = editor.only("web.yaml")
        self.assertEqual((diagnostic["code"], diagnostic["severity"], diagnostic["source"], diagnostic["range"]),
                         ("min-above-max", 1, "scalelint", editor.span("web.yaml", "MinSize: 5")))
        self.assertRegex(diagnostic["message"], "^MinSize 5 is above MaxSize 4.*\n(.*\n)*help: ")
        self.assertRegex(diagnostic["codeDescription"]["href"], "^https://")
        editor.replace("web.yaml", "MinSize: 5", "MinSize: [")
        self.assertEqual(editor.codes("web.yaml"), ["syntax-error"])
        editor.replace("web.yaml", "[", "2")
        self.assertEqual(editor.codes("web.yaml"), [])
        editor.change("web.yaml", {"text": BAD})
        self.assertEqual(editor.codes("web.yaml"), FOUND)
        editor.close("web.yaml")
        self.assertEqual(editor.codes("web.yaml"), [])

    def test_it_says_when_it_holds_and_where_values_come_from(self) -> None:
        editor = self.start()
        (diagnostic,) = editor.open("web.yaml", BY_ENVIRONMENT)
        self.assertIn('\nwhen: Env is "prod"\n', diagnostic["message"])
        (origin,) = (each for each in diagnostic["relatedInformation"] if "Size.prod.Min" in each["message"])
        self.assertEqual((origin["location"]["uri"], origin["location"]["range"]["start"]["line"]),
                         (editor.uri("web.yaml"), 3))
        self.assertNotIn("Size.prod.Min", diagnostic["message"])
        (plain,) = self.start({}).open("web.yaml", BY_ENVIRONMENT)
        self.assertRegex(plain["message"], r"\nnote: 8 comes from Mappings.Size.prod.Min \(web.yaml:4:\d+\)")

    def test_other_files_get_none(self) -> None:
        editor = self.start()
        for name, text in (("ci.yml", "jobs: ["), ("package.json", "{"), ("empty.yaml", "")):
            self.assertEqual(editor.open(name, text), [])

    def test_it_needs_no_workspace_folder(self) -> None:
        self.write(".scalelint.yaml", "rules: {min-above-max: warning}")
        editor = self.start(rootUri=None)
        self.assertEqual([each["severity"] for each in editor.open("stacks/web.yaml", BAD)], [2])
        self.assertEqual([each["severity"] for each in editor.open("untitled:Untitled-1", BAD)], [1])

    def test_untitled_buffers_stand_alone_under_the_workspaces_config(self) -> None:
        self.write(".scalelint.yaml", "rules: {min-above-max: warning}")
        self.write("main.tf", "broken {")
        editor = self.start()
        for name, text, language in (("untitled:1", BAD, "yaml"), ("untitled:2", module(), "terraform"),
                                     ("untitled:3", module(), "terraform"), ("vfs://host/a.yaml", BAD, "plaintext")):
            self.assertEqual([each["severity"] for each in editor.open(name, text, language)], [2], name)

    def test_a_plugins_rules_run_and_its_printing_does_no_harm(self) -> None:
        self.write("plugin.c", """#include <scalelint/rule.h>
            #include <stdio.h>
            static void check(sl_context *cx, const sl_entity *group)
            {
                puts("chatter"), fflush(stdout);
                sl_report(cx, sl_get(cx, group, SL_MAX), "too small");
            }
            SL_RULE(rule, .id = "acme/size", .subject = SL_SCALABLE, .severity = SL_NOTE, .summary = "A.",
                    .check = check);
            static const sl_rule *const rules[] = {&rule, NULL};
            SL_MODULE(.rules = rules);""")
        self.command("cc", "-shared", "-fPIC", f"-I{ROOT / 'include'}", "plugin.c", "-o", "acme.so").check_returncode()
        editor = self.launch("--plugin", str(self.folder / "acme.so"))
        editor.initialize()
        editor.open("web.yaml", template(group(low="1")))
        self.assertEqual(editor.codes("web.yaml"), ["acme/size"])
        self.assertIn("chatter", editor.stop()[1])


class RefreshTest(EditorTest):
    def test_a_config_governs_while_it_is_typed(self) -> None:
        editor = self.start()
        editor.open("web.yaml", BAD)
        editor.open("ci.yml", "jobs: {}")
        editor.open(".scalelint.yaml", "\nrules: {min-above-max: off}")
        self.assertEqual(editor.codes("web.yaml"), [])

        editor.replace(".scalelint.yaml", "above", "abov")
        self.assertRegex(editor.only(".scalelint.yaml")["message"], "^[^:]*did you mean `min-above-max`")
        self.assertEqual(editor.only(".scalelint.yaml")["range"]["start"]["line"], 1)
        self.assertIn("cannot fully check this file: .scalelint.yaml:2:9: ", editor.only("web.yaml")["message"])
        self.assertEqual(editor.codes("ci.yml"), [])
        editor.close(".scalelint.yaml")
        self.assertEqual(editor.codes("web.yaml"), FOUND)

    def test_a_parameter_files_buffer_wins_over_the_disk_and_touches_only_its_template(self) -> None:
        self.write(".scalelint.yaml", "environments: [{template: web.yaml, parameters: [params/*.json]}]")
        self.write("web.yaml", SIZED_BY_PARAMETER)
        self.write("params/prod.json", '["Floor=2"]')
        editor = self.start()
        self.assertEqual(editor.open("web.yaml"), [])
        editor.open("other.yaml", BAD)
        editor.open("params/prod.json")
        heard = editor.replace("params/prod.json", "2", "9")
        self.assertEqual([each["params"]["uri"] for each in heard],
                         [editor.uri("web.yaml"), editor.uri("params/prod.json")])
        self.assertIn(editor.uri("params/prod.json"), json.dumps(editor.only("web.yaml")["relatedInformation"]))
        editor.close("params/prod.json")
        self.assertEqual(editor.codes("web.yaml"), [])
        editor.open("params/new.json", '["Floor=7"]')
        self.assertEqual(editor.codes("web.yaml"), FOUND)

    def test_git_sync_files_are_found_and_followed(self) -> None:
        self.git("init")
        self.write("stacks/web.yaml", SIZED_BY_PARAMETER)
        deployment = self.write("deploy/prod.yaml", SYNC_FILE)
        editor = self.start(rootUri=None)
        editor.open("stacks/web.yaml")
        self.assertEqual(editor.codes("stacks/web.yaml"), FOUND)
        self.assertIn("- 9", editor.hover("stacks/web.yaml", "MinSize")["contents"]["value"])

        deployment.unlink()
        self.report_change(editor, "deploy/prod.yaml")
        self.assertEqual(editor.codes("stacks/web.yaml"), [])
        editor.open("deploy/new.yaml", SYNC_FILE.replace("web", "we"))
        editor.replace("deploy/new.yaml", "we", "web")
        self.assertEqual(editor.codes("stacks/web.yaml"), FOUND)
        editor.replace("deploy/new.yaml", "9", "2")
        self.assertEqual(editor.codes("stacks/web.yaml"), [])
        self.write("elsewhere/third.yaml", SYNC_FILE)
        self.report_change(editor, "elsewhere/third.yaml")
        self.assertEqual(editor.codes("stacks/web.yaml"), FOUND)

    def test_outside_a_repository_their_paths_start_at_the_workspace_folder(self) -> None:
        self.write("app/stacks/web.yaml", SIZED_BY_PARAMETER)
        self.write("app/prod.yaml", SYNC_FILE)
        editor = self.start()
        folders = [{"uri": editor.uri("app"), "name": "app"}]
        for event, codes in (({}, []), ({"added": folders}, FOUND), ({"removed": folders}, [])):
            editor.notify("workspace/didChangeWorkspaceFolders", {"event": event})
            editor.open("app/stacks/web.yaml")
            self.assertEqual(editor.codes("app/stacks/web.yaml"), codes)

    def test_a_change_on_disk_is_noticed_unasked(self) -> None:
        editor = self.start()
        editor.open("web.yaml", BAD)
        self.write(".scalelint.yaml", "rules: {min-above-max: off}")
        self.assertEqual(editor.receive()["params"]["diagnostics"], [])

    def test_siblings_and_variable_files_refresh_a_module(self) -> None:
        declaration, resource = SIZED_BY_VARIABLE.split("resource")
        self.write("infra/main.tf", ROOT_MODULE + "resource" + resource)
        self.write("infra/variables.tf", declaration)
        editor = self.start()
        self.assertEqual(editor.open("infra/main.tf") + editor.open("infra/variables.tf"), [])
        editor.replace("infra/variables.tf", "1", "9")
        self.assertEqual((editor.codes("infra/main.tf"), editor.codes("infra/variables.tf")), (FOUND, []))
        editor.open("infra/terraform.tfvars", "floor = 2\n")
        self.assertEqual(editor.codes("infra/main.tf"), [])
        editor.replace("infra/terraform.tfvars", "2", "8")
        self.assertIn("min_size 8", editor.only("infra/main.tf")["message"])
        editor.replace("infra/terraform.tfvars", "8", "[")
        self.assertEqual(editor.only("infra/terraform.tfvars")["severity"], 1)

    def test_a_called_module_refreshes_its_caller(self) -> None:
        self.write("group/main.tf", SIZED_BY_VARIABLE)
        self.write("live/main.tf", ROOT_MODULE + 'module "web" {\n  source = "../group"\n  floor = 9\n}\n')
        editor = self.start()
        editor.open("live/main.tf")
        self.assertEqual(editor.codes("live/main.tf"), FOUND)
        self.assertEqual(editor.open("group/main.tf"), [])
        editor.replace("group/main.tf", "= 4", "= 40")
        self.assertEqual(editor.codes("live/main.tf"), [])

    def report_change(self, editor: Editor, name: str) -> None:
        editor.notify("workspace/didChangeWatchedFiles", {"changes": [{"uri": editor.uri(name), "type": 2}]})


class HeadTest(EditorTest):
    def commit(self, text: str, cwd: str = ".") -> None:
        self.write(f"{cwd}/infra/main.tf", text)
        self.git("add", "infra", cwd=cwd)
        self.git("commit", "-m", "Resize", cwd=cwd)

    def test_edits_are_compared_with_each_new_head(self) -> None:
        self.git("init")
        editor = self.start()
        self.assertEqual(editor.open("infra/main.tf", IGNORED_SIZE), [])
        self.commit(IGNORED_SIZE)
        self.git("worktree", "add", "linked")
        for tree in (".", "linked"):
            name = f"{tree}/infra/main.tf"
            self.assertEqual(editor.open(name), [])
            editor.replace(name, "= 2", "= 3")
            self.assertEqual(editor.codes(name), ["desired-change-ignored"])
            self.commit(editor.text(name), tree)
            editor.notify("textDocument/didSave")
            self.assertEqual(editor.codes(name), [])
            self.git("reset", "--soft", "HEAD~", cwd=tree)
            editor.notify("textDocument/didSave")
            self.assertEqual(editor.codes(name), ["desired-change-ignored"])

    def test_typing_does_not_run_git(self) -> None:
        self.git("init")
        self.commit(IGNORED_SIZE)
        counting = f'#!/bin/sh\necho >>"{self.folder}/bin/runs"\nexec "{shutil.which("git")}" "$@"\n'
        self.write("bin/git", counting).chmod(0o755)
        editor = self.launch(env={"PATH": str(self.folder / "bin")})
        editor.initialize()
        editor.open("infra/main.tf")
        runs = self.read("bin/runs")
        for old, new in ("23", "32", "23"):
            editor.replace("infra/main.tf", f"= {old}", f"= {new}")
        self.assertEqual((editor.codes("infra/main.tf"), self.read("bin/runs")), (["desired-change-ignored"], runs))

    def test_it_works_without_git(self) -> None:
        self.git("init")
        self.commit(IGNORED_SIZE)
        editor = self.launch(env={"PATH": str(self.folder)})
        editor.initialize()
        editor.open("infra/main.tf", module())
        self.assertEqual(editor.codes("infra/main.tf"), FOUND)
