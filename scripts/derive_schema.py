"""Derive rules/schema/published.txt from AWS's published schemas. Run it by hand to pick up new properties.

usage: derive_schema.py SERVICE_SPEC SITE_PACKAGES > rules/schema/published.txt

  SERVICE_SPEC   the unpacked npm package @aws-cdk/aws-service-spec, which gives names and types
  SITE_PACKAGES  a folder that holds the Python packages cfnlint (resource schemas) and botocore (API models)

The three age differently, so where they disagree the table keeps whatever refuses least.
"""

import gzip
import json
import runpy
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]

# Each type, with the API model and the request that creates it.
TYPES = {
    "AWS::ApplicationAutoScaling::ScalableTarget": ("application-autoscaling", "RegisterScalableTargetRequest"),
    "AWS::ApplicationAutoScaling::ScalingPolicy": ("application-autoscaling", "PutScalingPolicyRequest"),
    "AWS::AutoScaling::AutoScalingGroup": ("autoscaling", "CreateAutoScalingGroupType"),
    "AWS::AutoScaling::LaunchConfiguration": ("autoscaling", "CreateLaunchConfigurationType"),
    "AWS::AutoScaling::LifecycleHook": ("autoscaling", "PutLifecycleHookType"),
    "AWS::AutoScaling::ScalingPolicy": ("autoscaling", "PutScalingPolicyType"),
    "AWS::AutoScaling::ScheduledAction": ("autoscaling", "PutScheduledUpdateGroupActionType"),
    "AWS::AutoScaling::WarmPool": ("autoscaling", "PutWarmPoolType"),
    "AWS::ECS::CapacityProvider": ("ecs", "CreateCapacityProviderRequest"),
    "AWS::ECS::Service": ("ecs", "CreateServiceRequest"),
    "AWS::EKS::Nodegroup": ("eks", "CreateNodegroupRequest"),
}

KINDS = {"string": "text", "date-time": "text", "integer": "integer", "number": "number", "boolean": "boolean",
         "array": "list", "map": "map", "ref": "map", "tag": "map"}
TAG = {"Key": {"type": {"type": "string"}}, "Value": {"type": {"type": "string"}}}
API_TYPES = {"text": {"string"}, "integer": {"integer", "long"}, "number": {"integer", "long", "double", "float"},
             "list": {"list"}}
LIMIT_KEYWORDS = {"text": ("minLength", "maxLength"), "list": ("minItems", "maxItems"),
                  "integer": ("minimum", "maximum"), "number": ("minimum", "maximum")}


def load(path: Path) -> Any:
    data = path.read_bytes()
    return json.loads(gzip.decompress(data) if path.suffix == ".gz" else data)


def resource_schema(schemas: Path, type_name: str) -> Json:
    """AWS's schema, without the constraints that cfn-lint adds on its own authority."""
    digest = runpy.run_path(str(schemas / "providers/us_east_1.py"))["types"][type_name]
    schema: Json = load(schemas / f"resources/{digest}.json")
    patches = schemas / "patches/extensions/all" / type_name.lower().replace("::", "_") / "manual.json"
    for patch in load(patches) if patches.exists() else []:
        *steps, keyword = patch["path"].split("/")[1:]
        owner = schema
        for step in steps:
            owner = owner[step]
        del owner[keyword]
    return schema


def constraints(kind: str, spec: Json, schema: Json, shape: Json) -> Iterator[str]:
    if shape.get("type") not in API_TYPES.get(kind, ()):
        shape = {}
    for name, keyword, loosest in zip(("min", "max"), LIMIT_KEYWORDS.get(kind, ()), (min, max)):
        if limits := [limit for limit in (schema.get(keyword), shape.get(name)) if limit is not None]:
            yield f"{name}={loosest(limits)}"
    values = {*spec.get("allowedValues", ()), *schema.get("enum", ()), *shape.get("enum", ())}
    if kind == "text" and values:
        yield "enum=" + "|".join(sorted(values))
    pattern = schema.get("pattern")
    if pattern and shape.get("pattern", pattern).strip("^$") == pattern.strip("^$"):
        yield f"pattern={pattern}"


class Walk:
    """Steps through the three descriptions of one resource type side by side."""

    def __init__(self, definitions: dict[str, Json], schema: Json, shapes: dict[str, Json]) -> None:
        self.definitions = definitions
        self.schema = schema
        self.shapes = shapes

    def shape_of(self, member: Json | None) -> Json:
        return self.shapes[member["shape"]] if member else {}

    def properties(self, depth: int, properties: dict[str, Json], schema: Json, shape: Json) -> Iterator[str]:
        members = {name.lower(): member for name, member in shape.get("members", {}).items()}
        schemas = schema.get("properties", {})
        for name in sorted({*properties, *schemas}):
            # The resource schemas also list what is read-only, which CloudFormation lets a template write.
            spec = properties.get(name, {"type": {"type": "json"}})
            required = bool(spec.get("required")) and (not schemas or name in schema.get("required", ()))
            yield from self.rows(depth, name, required, spec["type"], schemas.get(name, {}),
                                 self.shape_of(members.get(name.lower())))

    def rows(self, depth: int, name: str, required: bool, spec: Json, schema: Json, shape: Json) -> Iterator[str]:
        if "$ref" in schema:
            schema = self.schema["definitions"][schema["$ref"].rsplit("/", 1)[1]]
        kind = "any" if isinstance(schema.get("type"), list) else KINDS.get(spec["type"], "any")
        yield "  " * depth + " ".join([name, kind, *["required"] * required, *constraints(kind, spec, schema, shape)])
        if kind == "list":
            yield from self.rows(depth + 1, "*", False, spec["element"], schema.get("items", {}),
                                 self.shape_of(shape.get("member")))
        elif spec["type"] == "tag":
            yield from self.properties(depth + 1, TAG, schema, shape)
        elif spec["type"] == "ref":
            definition = self.definitions[spec["reference"]["$ref"]]
            yield from self.properties(depth + 1, definition["properties"], schema, shape)


def installed_version(site: Path, package: str) -> str:
    return next(site.glob(f"{package}-*.dist-info")).stem.split("-")[1]


def header(spec: Path, site: Path) -> str:
    return f"""\
# Facts from AWS's published schemas. Written by scripts/derive_schema.py: put changes in additions.txt, which also
# describes the format.
#
# Names and types:   @aws-cdk/aws-service-spec {load(spec / "package.json")["version"]} (Apache-2.0)
# Resource schemas:  cfn-lint {installed_version(site, "cfn_lint")} (MIT-0), without its own patches
# API models:        botocore {installed_version(site, "botocore")} (Apache-2.0)
# All three are copyright Amazon.com, Inc. or its affiliates."""


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    spec, site = map(Path, sys.argv[1:])
    database = load(spec / "db.json.gz")["schema"]
    definitions = {entity["$id"]: entity for entity in database["typeDefinition"]["entities"]}
    resources = {entity["cloudFormationType"]: entity for entity in database["resource"]["entities"]}
    print(header(spec, site))
    for type_name, (service, request) in TYPES.items():
        schema = resource_schema(site / "cfnlint/data/schemas", type_name)
        shapes = load(max((site / "botocore/data" / service).glob("*/service-2.json*")))["shapes"]
        rows = Walk(definitions, schema, shapes).properties(1, resources[type_name]["properties"], schema,
                                                            shapes[request])
        print(f"\n{type_name} map", *rows, sep="\n")


if __name__ == "__main__":
    main()
