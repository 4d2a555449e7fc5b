"""Findings in a CDK assembly lead back to the program. The shapes are those that aws-cdk-lib 2 writes."""

import json

from harness import Json, ProjectTest

ID = "FleetASG3971DFE5"


def template(construct_path: str = "") -> str:
    group: Json = {"Type": "AWS::AutoScaling::AutoScalingGroup", "Properties": {"MinSize": "1", "MaxSize": "4"},
                   "UpdatePolicy": {"AutoScalingRollingUpdate": {"PauseTime": "15m"}}}
    if construct_path:
        group["Metadata"] = {"aws:cdk:path": construct_path}
    return json.dumps({"Resources": {ID: group}}, indent=1)


def records(line: int) -> list[Json]:
    frames = ["...new AutoScalingGroup2 in aws-cdk-lib...", f"fleet (/src/my app/app.js:{line}:13)",
              "<anonymous> (/src/my app/app.js:90:1)", "...node internals..."]
    return [{"type": "aws:cdk:logicalId", "data": ID}, {"type": "aws:cdk:creationStack", "data": frames}]


class AssemblyTest(ProjectTest):
    def write_manifest(self, folder: str = "cdk.out", **metadata: object) -> None:
        stack = {"type": "aws:cloudformation:stack", "properties": {"templateFile": "Web.template.json"}, **metadata}
        self.write(f"{folder}/manifest.json", json.dumps({"artifacts": {"Web": stack}}))

    def constructs(self, folder: str = "cdk.out") -> list[tuple[object, ...]]:
        """The construct path of each finding, and the place that creates it, in the order of the templates' names."""
        return [(finding["message"].partition(" (CDK construct ")[2].removesuffix(")"),
                 *(note[field] for note in finding["related"] for field in ("file", "line")))
                for finding in self.findings("--select", "invalid-duration", folder)]

    def test_nested_stacks_that_repeat_an_id_are_told_apart(self) -> None:
        stacks = {"Web.template.json": "Web", "WebIn60AE1887.nested.template.json": "Web/In",
                  "WebInner2EE05906D.nested.template.json": "Web/Inner-2"}
        self.write_manifest(additionalMetadataFile="Web.metadata.json")
        self.write("cdk.out/Web.metadata.json", json.dumps(
            {f"/{path}/Fleet/ASG": records(line) for line, path in enumerate(stacks.values(), 1)}))
        for with_paths in (True, False):
            for name, path in stacks.items():
                self.write(f"cdk.out/{name}", template(f"{path}/Fleet/ASG" if with_paths else ""))
            self.assertEqual(self.constructs(), [(f"{path}/Fleet/ASG", "/src/my app/app.js", line)
                                                 for line, path in enumerate(stacks.values(), 1)])

    def test_an_older_assembly_of_a_stage_holds_its_metadata_inline(self) -> None:
        trace = ["new Cfn (/src/node_modules/aws-cdk-lib/core.js:1:9)", "new Web (/src/web.ts:12:5)"]
        self.write_manifest("cdk.out/assembly-Prod", metadata={
            "/Prod/Web/Fleet/ASG": [{"type": "aws:cdk:logicalId", "data": ID, "trace": trace}]})
        self.write("cdk.out/assembly-Prod/Web.template.json", template())
        self.assertEqual(self.constructs(), [("Prod/Web/Fleet/ASG", "/src/web.ts", 12)])

    def test_an_assembly_of_another_name_is_known_by_its_manifest(self) -> None:
        self.write_manifest("synth", metadata={"/Web/Fleet/ASG": records(7)})
        self.write("synth/Web.template.json", template())
        self.assertEqual(self.constructs("synth"), [("Web/Fleet/ASG", "/src/my app/app.js", 7)])

    def test_without_a_readable_manifest_the_template_gives_the_path(self) -> None:
        self.write("cdk.out/Web.template.json", template("Web/Fleet/ASG"))
        for manifest in ("{", "[]", '{"artifacts": {"Web": 1}}'):
            self.write("cdk.out/manifest.json", manifest)
            self.assertEqual(self.constructs(), [("Web/Fleet/ASG",)])

    def test_generated_templates_are_never_fixed(self) -> None:
        files = {"cdk.out/Web.template.json": template(), "copied.json": template("Web/Fleet/ASG"),
                 "synth/Web.template.json": template(), "synth/cdk.out": '{"version":"48.0.0"}'}
        for name, text in {**files, "written.json": template()}.items():
            self.write(name, text)
        self.scalelint("--fix")
        self.assertEqual({name: self.read(name) for name in files}, files)
        self.assertIn("PT15M", self.read("written.json"))
