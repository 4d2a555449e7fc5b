"""Write the C module that lists the built-in rules and holds their examples. The build runs this.

usage: make_registry.py OUTPUT DEPFILE EXAMPLES RULE_FILE...
"""

import sys
from pathlib import Path


def c_string(text: bytes) -> str:
    plain = set(range(0x20, 0x7F)) - set(b'"\\?')
    return '"' + "".join(chr(byte) if byte in plain else f"\\{byte:03o}" for byte in text) + '"'


def registry(names: list[str], examples: list[Path]) -> str:
    lines = ['#include "builtin_rules.h"']
    lines += [f"extern const sl_rule {name};" for name in names]
    lines += ["static const sl_rule *const rules[] = {", *(f"&{name}," for name in names), "NULL};"]
    lines += ["static const sl_example examples[] = {"]
    lines += [f'{{"{file.parent.name}", "{file.name}", {c_string(file.read_bytes())}}},' for file in examples]
    lines += ["{NULL, NULL, NULL}};"]
    lines += ["const sl_module builtin_rules = {sizeof(sl_module), SL_INTERFACE_VERSION, rules, examples};"]
    return "\n".join(lines) + "\n"


def make_escaped(path: Path) -> str:
    return str(path).replace("$", "$$").replace("#", "\\#").replace(" ", "\\ ")


def main() -> None:
    output, depfile, examples_root, *rule_files = map(Path, sys.argv[1:])
    names = [file.stem for file in rule_files]
    folders = [folder for name in names if (folder := examples_root / name.replace("_", "-")).is_dir()]
    examples = [file for folder in folders for file in sorted(folder.iterdir()) if file.is_file()]
    output.write_text(registry(names, examples))
    inputs = " ".join(map(make_escaped, [examples_root, *folders, *examples]))
    depfile.write_text(f"{make_escaped(output)}: {inputs}\n")


if __name__ == "__main__":
    main()
