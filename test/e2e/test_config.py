""".scalelint.yaml."""

from samples import SIZED_BY_PARAMETER, SIZED_BY_VARIABLE, SampleTest, module, template


class ConfigTest(SampleTest):
    def severities(self, *arguments: str, cwd: str = ".") -> list[str]:
        return [each["severity"] for each in self.findings(*arguments, cwd=cwd) if each["rule"] == "min-above-max"]

    def test_mistakes_are_named_with_their_line(self) -> None:
        self.write("web.yaml", template())
        for text, message in [
            ("exclude: []\nrule: {}", ":2:1: unknown key `rule`; did you mean `rules`?"),
            ("rules:\n  min-above-mx: off", ":2:3: unknown rule `min-above-mx`; did you mean `min-above-max`?"),
            ("rules:\n  min-above-max: warnign", ":2:18: unknown severity `warnign`; did you mean `warning`?"),
            ("rules: [min-above-max]", ":1:8: `rules` takes pairs"),
            ("fail-on: always", ":1:10: unknown level `always`"),
            ("exclude: [{a: b}]", ":1:11: expected a name or a path"),
            ("exclude: []\nexclude: []", ":2:1: the key `exclude` is set twice"),
            ("exclude: [a\n", ":"),
            ("- a", ":1:1: expected `key: value` pairs"),
            ("plugins: [evil.so]", ":1:1: unknown key `plugins`; a config cannot load code"),
            ("environments: {}", ":1:15: `environments` takes a list"),
            ("environments:\n- {template: web.yaml}", ":2:3: an environment takes either"),
            ("environments:\n- {templte: web.yaml}", ":2:4: unknown key `templte`"),
            ("environments:\n- {template: no.yaml, parameters: web.yaml}", ":2:14: there is no file `no.yaml`"),
            ("environments:\n- {module: ., var-files: [p*.tfvars]}", ":2:27: no file matches `p*.tfvars`"),
        ]:
            with self.subTest(text):
                self.write(".scalelint.yaml", text)
                self.assert_fails(".scalelint.yaml" + message)
        self.assertEqual(self.severities("--no-config"), ["error"])

    def test_it_may_be_saved_in_any_usual_way(self) -> None:
        self.write("web.yaml", template())
        text = "---\r\nexclude:\r\nrules:\r\n  'min-above-max': \"note\" # why\r\n  acme/absent: off\r\n"
        for encoding in ["utf-8", "utf-8-sig", "utf-16"]:
            self.write(".scalelint.yaml", text.encode(encoding))
            self.assertEqual(self.severities(), ["note"])
        self.write(".scalelint.yaml", "# nothing yet\n")
        self.assertEqual(self.severities(), ["error"])

    def test_the_search_stops_at_the_repository_root(self) -> None:
        self.write(".scalelint.yaml", "rules: {min-above-max: note}")
        self.write("clone/stacks/web.yaml", template())
        self.assertEqual(self.severities(cwd="clone/stacks"), ["note"])
        self.git("init", cwd="clone")
        self.assertEqual(self.severities(cwd="clone/stacks"), ["error"])
        self.assertEqual(self.severities("--config", "../.scalelint.yaml", cwd="clone"), ["note"])

    def test_fail_on_comes_from_the_working_directory(self) -> None:
        self.write("team/.scalelint.yaml", "fail-on: never")
        self.write("team/web.yaml", template())
        self.assertEqual(self.scalelint("team").returncode, 1)
        self.assertEqual(self.scalelint(cwd="team").returncode, 0)
        self.assertEqual(self.scalelint("--fail-on", "error", cwd="team").returncode, 1)

    def test_select_turns_a_rule_back_on(self) -> None:
        self.write(".scalelint.yaml", "rules: {min-above-max: off}")
        self.write("web.yaml", template())
        self.assertEqual(self.severities(), [])
        self.assertEqual(self.severities("--select", "min-above-max"), ["error"])

    def test_a_finding_in_a_called_module_follows_that_modules_config(self) -> None:
        self.write("main.tf", 'module "web" {\n  source = "./web"\n}\n')
        self.write("web/main.tf", module())
        self.write("web/.scalelint.yaml", "rules: {min-above-max: warning}")
        self.assertEqual(self.severities(), ["warning"])

    def test_paths_start_at_the_config(self) -> None:
        self.write(".scalelint.yaml", "exclude: stacks/old.yaml\n"
                                      "environments: [{template: stacks/web.yaml, parameters: ['envs/**/*.json']}]")
        self.write("stacks/old.yaml", template())
        self.write("stacks/web.yaml", SIZED_BY_PARAMETER)
        self.write("envs/eu/prod/web.json", '["Floor=9"]')
        self.assertEqual(self.faulty_files("old.yaml", "web.yaml", cwd="stacks"), ["web.yaml"])

    def test_var_overrides_a_configured_environment(self) -> None:
        self.write(".scalelint.yaml", "environments: [{module: infra, var-files: [prod.tfvars]}]")
        self.write("infra/main.tf", SIZED_BY_VARIABLE)
        self.write("prod.tfvars", "floor = 9")
        self.assertEqual(self.faulty_files("prod.tfvars"), ["infra/main.tf"])
        self.assertEqual(self.faulty_files("--var", "floor=2"), [])

    def test_a_broken_environment_file_fails_the_run(self) -> None:
        self.write(".scalelint.yaml", "environments: [{template: web.yaml, parameters: [prod.json]}]")
        self.write("web.yaml", SIZED_BY_PARAMETER)
        self.write("prod.json", "[1,")
        self.assert_fails("prod.json:1:")

    def test_a_misnamed_config_is_pointed_out(self) -> None:
        self.write(".scalelint.yml", "fail-on: never")
        self.assertIn(".scalelint.yml is not read", self.scalelint().stderr)
