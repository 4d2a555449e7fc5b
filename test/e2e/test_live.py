"""--live: reading saved output of the AWS CLI, and matching it with resources."""

import json

from fleets import described_groups, ignoring_group, running_group, scaled_group
from harness import FIXTURES, Json, ProjectTest

DROP = "live-capacity-drop"
HARDCODED = "hardcoded-desired-capacity"
AMBIGUOUS = ["analysis-incomplete", HARDCODED]
SERVICE = (FIXTURES / "examples/live-capacity-drop/bad.tf").read_text()


def service(count: int, cluster: str = "shop", status: str = "ACTIVE") -> Json:
    return {"serviceName": "api", "clusterArn": f"arn:aws:ecs:eu-west-1:111122223333:cluster/{cluster}",
            "status": status, "desiredCount": count}


class Groups(ProjectTest):
    def against(self, template: str, *groups: Json) -> list[str]:
        self.write("web.yaml", template)
        self.write("live.json", described_groups(*groups))
        return self.rules_found("--live", "live.json")

    def test_only_a_cut_is_an_error(self) -> None:
        for size, rule in ((4, DROP), (3, HARDCODED), (0, HARDCODED)):
            self.assertEqual(self.against(scaled_group("3"), running_group(size)), [rule])

    def test_pinning_the_size_is_a_cut_too(self) -> None:
        self.assertIn(DROP, self.against(scaled_group("3", low="3").replace("40", "3"), running_group(20)))

    def test_a_maximum_below_the_running_size(self) -> None:
        sizeless = scaled_group("!Ref AWS::NoValue")
        self.assertEqual(self.against(sizeless, running_group(40)), [])
        self.assertEqual(self.against(sizeless.partition("  Grow:")[0], running_group(41)), [])
        self.assertNotIn(DROP, self.against(scaled_group("50"), running_group(41)))
        self.assertEqual(self.against(sizeless, running_group(41)), [DROP])
        self.assertIn("cuts it to its MaxSize of 40", self.findings("--live", "live.json")[0]["message"])

    def test_a_maximum_that_is_ignored_cuts_nothing(self) -> None:
        self.write("live.json", described_groups(running_group(20, "web")))
        self.write(".scalelint.yaml", "scaled-elsewhere: [aws_autoscaling_group.web]")
        for ignored, rules in (("[desired_capacity]", [DROP]), ("all", [])):
            self.write("main.tf", ignoring_group(ignored=ignored).replace("  min_size", '  name = "web"\n  min_size'))
            self.assertEqual(self.rules_found("--live", "live.json"), rules)

    def test_a_known_name_overrules_the_logical_id(self) -> None:
        named = scaled_group(name="front")
        self.assertEqual(self.against(named, running_group(20)), [HARDCODED])
        self.assertEqual(self.against(named, running_group(2), running_group(20, "front", "Other")), [DROP])

    def test_an_unknown_name_leaves_the_logical_id(self) -> None:
        self.assertEqual(self.against(scaled_group(name="!Sub ${AWS::StackName}-web"), running_group(20)), [DROP])

    def test_two_stacks_with_one_logical_id(self) -> None:
        self.assertEqual(self.against(scaled_group(), running_group(20, "prod"), running_group(9, "dev")), AMBIGUOUS)
        self.assertIn("`prod` in live.json and `dev` in live.json", self.findings("--live", "live.json")[0]["message"])

    def test_two_templates_with_one_logical_id(self) -> None:
        self.write("other.yaml", scaled_group())
        self.assertEqual(self.against(scaled_group(), running_group(20)), AMBIGUOUS * 2)
        self.assertIn("other.yaml and web.yaml share", self.findings("--live", "live.json")[0]["message"])
        self.assertEqual(self.rules_found("--live", "live.json", "web.yaml"), [DROP])

    def test_another_type_with_that_logical_id_is_no_rival(self) -> None:
        self.write("other.yaml", "Resources: {Web: {Type: AWS::S3::Bucket}}")
        self.assertEqual(self.against(scaled_group(), running_group(20)), [DROP])

    def test_files_add_up_and_a_repeat_counts_once(self) -> None:
        self.against(scaled_group(), running_group(20))
        self.write("none.json", described_groups())
        self.assertEqual(self.rules_found("--live=live.json", "--live=live.json", "--live=none.json"), [DROP])

    def test_verbose_lists_what_matched_nothing(self) -> None:
        self.against(scaled_group(), running_group(20, logical_id="Jobs"))
        self.assertIn("nothing in --live has the name or logical id of `Web`",
                      self.scalelint("--live", "live.json", "--verbose").stderr)


class Services(ProjectTest):
    def against(self, module: str, *services: Json) -> list[str]:
        self.write("main.tf", module)
        self.write("live.json", json.dumps({"services": services, "failures": []}))
        return self.rules_found("--live", "live.json")

    def test_the_cluster_tells_namesakes_apart(self) -> None:
        self.assertEqual(self.against(SERVICE, service(20, "test")), [HARDCODED])
        self.assertEqual(self.against(SERVICE, service(1, "test"), service(20)), [DROP])
        self.assertEqual(self.findings("--live", "live.json")[0]["message"],
                         "20 tasks are running; updating `aws_ecs_service.api` sets 2")

    def test_a_cluster_by_reference(self) -> None:
        module = SERVICE.replace('"shop"', "aws_ecs_cluster.main.id") + 'resource "aws_ecs_cluster" "main" {\n%s\n}\n'
        self.assertEqual(self.against(module % 'name = "shop"', service(1, "test"), service(20)), [DROP])
        self.assertEqual(self.against(module % "", service(1, "test"), service(20)), AMBIGUOUS)

    def test_fields_that_aws_may_omit(self) -> None:
        self.assertEqual(self.against(SERVICE, {"serviceName": "api"}), AMBIGUOUS)
        self.assertEqual(self.against(SERVICE, {"serviceName": "other"}, service(20)), [DROP])
        for cluster, rule in (("shop", DROP), ("test", HARDCODED)):
            arn = f"arn:aws:ecs:eu-west-1:111122223333:service/{cluster}/api"
            self.assertEqual(self.against(SERVICE, {"serviceArn": arn, "desiredCount": 20}), [rule])

    def test_a_deleted_service_is_not_running(self) -> None:
        self.assertEqual(self.against(SERVICE, service(20, status="INACTIVE")), [HARDCODED])

    def test_a_default_that_callers_override_is_a_note_beside_the_warning(self) -> None:
        self.against(SERVICE.replace("count = 2", "count = var.tasks") + 'variable "tasks" {\n  default = 2\n}\n',
                     service(20))
        self.assertEqual([(finding["rule"], finding["severity"]) for finding in self.findings("--live", "live.json")],
                         [(HARDCODED, "warning"), (DROP, "note")])

    def test_an_omitted_count(self) -> None:
        module = SERVICE.replace("desired_count = 2", "")
        self.assertEqual(self.against(module, service(1)), [DROP])
        self.assertEqual(self.against(module, service(0)), ["desired-resets-to-zero"])


class Files(ProjectTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("web.yaml", scaled_group())

    def test_as_powershell_saves_it(self) -> None:
        self.write("live.json", described_groups(running_group(20)).replace("\n", "\r\n").encode("utf-16"))
        self.assertEqual(self.rules_found("--live", "live.json"), [DROP])

    def test_from_a_pipe_and_larger_than_a_template(self) -> None:
        group = {**running_group(20), "Instances": ["i" * 1024] * 17 * 1024}
        self.assertEqual(self.rules_found("--live", "/dev/stdin", stdin=described_groups(group)), [DROP])

    def test_unfit_files_fail_the_run(self) -> None:
        for text, words in (
            ("", "live.json: it lists no groups"),
            ('{"StackSummaries": []}', "aws ecs describe-services"),
            ("AutoScalingGroups: []", "--output json"),
            ('{"AutoScalingGroups": [', "live.json:1:24: the file ends"),
            ('{"services": [{"desiredCount": 1}]}', "live.json:1:15: this entry has no serviceName"),
            ('{"services": [{"serviceName": "a", "desiredCount": -1}]}', "no count as its desiredCount"),
            ('{"nodegroup": null}', "no nodegroupName"),
        ):
            with self.subTest(text):
                self.write("live.json", text)
                run = self.scalelint("--live", "live.json")
                self.assertEqual((run.returncode, run.stdout), (2, ""))
                self.assertIn(words, run.stderr)
        self.assertIn("cannot read missing.json", self.scalelint("--live", "missing.json").stderr)
