"""Small templates and modules, for tests that are about something other than the rules."""

import os
import pty
import subprocess

from harness import SCALELINT, ProjectTest, environment

SIZED_BY_PARAMETER = """\
Parameters:
  Floor: {Type: Number, Default: 1}
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: !Ref Floor
      MaxSize: 4
      LaunchConfigurationName: web
      AvailabilityZones: [eu-west-1a]
"""

SIZED_BY_VARIABLE = """\
variable "floor" {
  default = 1
}
resource "aws_autoscaling_group" "web" {
  min_size             = var.floor
  max_size             = 4
  launch_configuration = "web"
  availability_zones   = ["eu-west-1a"]
}
"""


def group(name: str = "Web", low: str = "5", pause: str = "") -> str:
    """An entry of Resources. Its minimum, on its fourth line, is above its maximum unless `low` says otherwise."""
    policy = f"    UpdatePolicy:\n      AutoScalingRollingUpdate:\n        PauseTime: {pause}\n" if pause else ""
    return (f"  {name}:\n    Type: AWS::AutoScaling::AutoScalingGroup\n    Properties:\n      MinSize: {low}\n"
            f"      MaxSize: 4\n      LaunchConfigurationName: web\n      AvailabilityZones: [eu-west-1a]\n{policy}")


def template(*groups: str) -> str:
    return "Resources:\n" + "".join(groups or [group()])


def module(low: str = "5") -> str:
    return SIZED_BY_VARIABLE[SIZED_BY_VARIABLE.index("resource"):].replace("var.floor", low)


class SampleTest(ProjectTest):
    def faulty_files(self, *arguments: str, stdin: str = "", cwd: str = ".") -> list[str]:
        """The file of each min-above-max finding."""
        findings = self.findings(*arguments, stdin=stdin, cwd=cwd)
        return [finding["file"] for finding in findings if finding["rule"] == "min-above-max"]

    def assert_fails(self, message: str, *arguments: str) -> None:
        run = self.scalelint(*arguments)
        self.assertEqual((run.returncode, run.stdout), (2, ""), run.stderr)
        self.assertIn(message, run.stderr)

    def on_terminal(self, *arguments: str, **settings: str) -> bytes:
        """What both streams show. It must be short enough for the terminal to hold."""
        leader, follower = pty.openpty()
        subprocess.run([SCALELINT, *arguments], cwd=self.folder, stdout=follower, stderr=follower, check=False,
                       env=environment({"TERM": "xterm", **settings}))
        shown = os.read(leader, 65536)
        os.close(leader)
        os.close(follower)
        return shown
