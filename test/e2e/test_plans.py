"""Plan JSON as an input.

OpenTofu 1.11 wrote the two plans in fixtures/plans from the source beside them, with the AWS provider 6.46. For
update.json the groups ran in a mock of AWS, the services were put into the state by hand, and `floor` was 3.
"""

import json
from collections.abc import Sequence

from harness import FIXTURES, Json, ProjectTest

PLANS = FIXTURES / "plans"
DROP = "live-capacity-drop"
NIGHT = ("schedule-zeroes-capacity", "aws_autoscaling_schedule.night")
UPDATE_FINDINGS = [(DROP, "aws_autoscaling_group.web"), (DROP, 'module.service["api"].aws_ecs_service.this'), NIGHT]
GROUP = "aws_autoscaling_group.web"


def change(address: str, before: Json | None, after: Json | None, actions: Sequence[str] = ("update",),
           unknown: Json | None = None) -> Json:
    return {"address": address, "mode": "managed", "type": address.split(".")[0],
            "change": {"actions": actions, "before": before, "after": after, "after_unknown": unknown or {}}}


def plan(*changes: Json, expressions: dict[str, Json] | None = None) -> str:
    resources = [{"address": address, "expressions": written} for address, written in (expressions or {}).items()]
    return json.dumps({"format_version": "1.2", "resource_changes": changes,
                       "configuration": {"root_module": {"resources": resources}}})


def sizes(low: int, desired: int, high: int = 40) -> Json:
    return {"name": "web", "min_size": low, "desired_capacity": desired, "max_size": high}


SIMPLE = {"autoscaling_group_name": "web", "adjustment_type": "ChangeInCapacity", "scaling_adjustment": 1}
POLICY = change("aws_autoscaling_policy.grow", SIMPLE, SIMPLE, ["no-op"])


class PlanTest(ProjectTest):
    def found(self, text: str | bytes) -> list[tuple[str, str]]:
        report = self.report("-", stdin=text)
        self.assertEqual(report["summary"]["files"], 1)
        return sorted((finding["rule"], finding["resource"]) for finding in report["findings"])

    def rules(self, text: str) -> list[str]:
        return [rule for rule, _ in self.found(text)]


class RealPlans(PlanTest):
    def test_create(self) -> None:
        self.assertEqual(self.found((PLANS / "create.json").read_text()), [NIGHT])

    def test_update(self) -> None:
        self.assertEqual(self.found((PLANS / "update.json").read_text()), UPDATE_FINDINGS)

    def test_however_it_was_saved(self) -> None:
        pretty = json.dumps(json.loads((PLANS / "update.json").read_text()), indent=2, sort_keys=True)
        self.assertEqual(self.found(pretty), UPDATE_FINDINGS)
        self.assertEqual(self.found(pretty.replace("\n", "\r\n").encode("utf-16")), UPDATE_FINDINGS)

    def test_without_its_configuration(self) -> None:
        whole = json.loads((PLANS / "update.json").read_text())
        del whole["configuration"]
        self.assertEqual(self.found(json.dumps(whole)), UPDATE_FINDINGS[:1])

    def test_without_its_changes_nothing_rests_on_an_absence(self) -> None:
        whole = json.loads((PLANS / "create.json").read_text())
        del whole["resource_changes"]
        self.assertEqual(self.found(json.dumps(whole)), [])
        group = {"address": f"module.a.{GROUP}", "type": "aws_autoscaling_group", "values": sizes(7351, 3),
                 "sensitive_values": {"min_size": True}}
        whole["planned_values"]["root_module"]["child_modules"] = [{"resources": [group]}]
        self.assertEqual(self.found(json.dumps(whole)), [("min-above-max", f"module.a.{GROUP}")])
        self.assertNotIn("7351", self.findings("-", stdin=json.dumps(whole))[0]["message"])

    def test_larger_than_a_template(self) -> None:
        whole = json.loads((PLANS / "update.json").read_text())
        whole["variables"]["padding"] = {"value": "x" * 17 * 1024 * 1024}
        self.assertEqual(self.found(json.dumps(whole)), UPDATE_FINDINGS)

    def test_it_is_never_quoted_or_fixed(self) -> None:
        text = (PLANS / "update.json").read_text()
        self.write("tfplan", text)
        run = self.scalelint("--fix", "--unsafe-fixes", "tfplan")
        self.assertIn("the running capacity is (sensitive); updating `aws_autoscaling_group.web` sets (sensitive)",
                      run.stdout)
        self.assertNotRegex(run.stdout, r'\b(37|43)\b|":')
        self.assertEqual(self.read("tfplan"), text)

    def test_a_damaged_plan_is_an_error(self) -> None:
        text = (PLANS / "update.json").read_text()
        for damaged in (text[:5000], "[command]terraform show -json tfplan\n" + text, text + "::debug::exit 0\n"):
            self.assertEqual(self.rules(damaged), ["syntax-error"])


class Sizes(PlanTest):
    def test_the_planned_values_are_judged(self) -> None:
        self.assertEqual(self.rules(plan(change(GROUP, None, sizes(5, 5, 4), ["create"]))), ["min-above-max"])
        self.assertEqual(self.rules(plan(change(GROUP, sizes(1, 2), sizes(1, 50)))), ["desired-out-of-range"])

    def test_what_is_destroyed_is_not_judged_and_scales_nothing(self) -> None:
        self.assertEqual(self.rules(plan(change(GROUP, sizes(5, 5, 4), None, ["delete"]), POLICY)), [])
        gone = change("aws_autoscaling_policy.grow", SIMPLE, None, ["delete"])
        self.assertEqual(self.rules(plan(change(GROUP, sizes(1, 20), sizes(1, 3)), gone)), [])

    def test_a_size_is_written_back_only_if_the_plan_changes_it(self) -> None:
        self.assertEqual(self.rules(plan(change(GROUP, None, sizes(1, 3), ["create"]), POLICY)), [])
        self.assertEqual(self.rules(plan(change(GROUP, sizes(1, 3), sizes(2, 3)), POLICY)), [])
        self.assertEqual(self.rules(plan(change(GROUP, sizes(1, 1), sizes(1, 3)), POLICY)),
                         ["hardcoded-desired-capacity"])

    def test_a_replacement_starts_at_the_written_size(self) -> None:
        for running, rules in ((20, [DROP]), (3, []), (1, [])):
            replaced = change(GROUP, sizes(1, running), sizes(1, 3), ["create", "delete"])
            self.assertEqual(self.rules(plan(replaced, POLICY)), rules)

    def test_a_group_grows_to_its_new_minimum(self) -> None:
        raised = change(GROUP, sizes(1, 2), sizes(5, 2))
        cases: list[tuple[Json, list[str]]] = [
            ({}, []),
            ({"desired_capacity": {"references": ["var.size"]}}, []),
            ({"desired_capacity": {"constant_value": 5}}, []),
            ({"desired_capacity": {"constant_value": 2}}, ["desired-out-of-range"]),
        ]
        for written, rules in cases:
            with self.subTest(written):
                self.assertEqual(self.rules(plan(raised, expressions={GROUP: written})), rules)

    def test_a_node_group_does_not(self) -> None:
        def nodes(low: int) -> Json:
            return {"scaling_config": [{"min_size": low, "desired_size": 2, "max_size": 9}]}
        self.assertEqual(self.rules(plan(change("aws_eks_node_group.apps", nodes(1), nodes(5)))),
                         ["desired-out-of-range"])

    def test_a_size_known_only_after_apply(self) -> None:
        unsure = change(GROUP, sizes(1, 20), {"name": "web", "min_size": 1}, unknown={"desired_capacity": True})
        self.assertEqual(self.rules(plan(unsure, POLICY)), [])

    def test_an_empty_tag_is_still_a_tag(self) -> None:
        def nodes(desired: int) -> Json:
            return {"scaling_config": [{"min_size": 1, "desired_size": desired, "max_size": 30}],
                    "tags": {"k8s.io/cluster-autoscaler/enabled": ""}}
        self.assertEqual(self.rules(plan(change("aws_eks_node_group.apps", nodes(17), nodes(3)))), [DROP])

    def test_indexes_are_matched_by_name(self) -> None:
        def table(*indexes: tuple[str, int]) -> Json:
            return {"name": "t", "global_secondary_index": [{"name": name, "read_capacity": size}
                                                            for name, size in indexes]}
        target = {"service_namespace": "dynamodb", "scalable_dimension": "dynamodb:index:ReadCapacityUnits",
                  "resource_id": "table/t/index/a", "min_capacity": 5, "max_capacity": 90}
        for after, rules in ((table(("b", 70), ("a", 50)), []), (table(("b", 70), ("a", 5)), [DROP])):
            self.assertEqual(self.rules(plan(change("aws_dynamodb_table.t", table(("a", 50), ("b", 70)), after),
                                             change("aws_appautoscaling_target.a", target, target, ["no-op"]))), rules)

    def test_a_maximum_below_the_running_size(self) -> None:
        self.assertEqual(self.rules(plan(change(GROUP, sizes(1, 20), sizes(1, 20, 19)), POLICY)), [DROP])
        self.assertEqual(self.rules(plan(change(GROUP, sizes(1, 20), sizes(1, 20, 20)), POLICY)), [])

    def test_a_spot_fleet_is_known_by_its_id(self) -> None:
        fleet = change("aws_spot_fleet_request.a", {"target_capacity": 9}, {"id": "sfr-1", "target_capacity": 2})
        for fleet_id, rules in (("sfr-1", [DROP]), ("sfr-2", [])):
            target = {"service_namespace": "ec2", "scalable_dimension": "ec2:spot-fleet-request:TargetCapacity",
                      "resource_id": f"spot-fleet-request/{fleet_id}", "min_capacity": 1, "max_capacity": 9}
            self.assertEqual(self.rules(plan(fleet, change("aws_appautoscaling_target.a", target, target))), rules)

    def test_links_follow_references_unless_they_are_rivals(self) -> None:
        policy = change("aws_autoscaling_policy.grow", None, {"adjustment_type": "ChangeInCapacity",
                                                              "scaling_adjustment": 1},
                        ["create"], {"autoscaling_group_name": True})
        other = change("aws_autoscaling_group.jobs", None, {"min_size": 1, "max_size": 2}, ["create"])
        for references, rules in (([GROUP + ".name", GROUP], [DROP]), ([GROUP, "aws_autoscaling_group.jobs"], [])):
            written = {"aws_autoscaling_policy.grow": {"autoscaling_group_name": {"references": references}}}
            self.assertEqual(self.rules(plan(change(GROUP, sizes(1, 20), sizes(1, 3)), other, policy,
                                             expressions=written)), rules)


class Recognition(PlanTest):
    def test_other_json_is_skipped(self) -> None:
        self.write("state.json", '{"format_version":"1.0","values":{"root_module":{}}}')
        self.write("schemas.json", '{"format_version":"1.0","provider_schemas":{')
        self.write("nested.json", json.dumps({"input": json.loads(plan())}))
        self.write("plan.json", '{"format_version":"1.2","planned_values":{"root_module":{}}}')
        summary = self.report()["summary"]
        self.assertEqual((summary["files"], summary["skipped"]), (1, 3))

    def test_odd_shapes_are_harmless(self) -> None:
        odd: list[object] = [None, 1, "x", [], [1], [{}], [[{}]], {}, {"a": {}}, True]
        for value in odd:
            everywhere = {key: value for key in ("min_size", "desired_capacity", "tag", "warm_pool", "name")}
            entry = change(GROUP, everywhere, everywhere, unknown=everywhere)
            text = plan(entry, {**entry, "change": value}, {**entry, "address": value}, expressions={GROUP: everywhere})
            self.assertNotIn(DROP, self.rules(text))
