"""include/ keeps every promise of its first version, of which fixtures/interface-1 is a copy that never changes."""

import re
from pathlib import Path

from harness import FIXTURES, ROOT, ProjectTest

FIRST = FIXTURES / "interface-1"
TODAY = ROOT / "include"


def code_of(folder: Path) -> str:
    """Without comments, and with single spaces."""
    text = "".join(header.read_text() for header in sorted(folder.glob("scalelint/*.h")))
    return " ".join(re.sub(r"(?s)/\*.*?\*/", " ", text).split())


def structs(folder: Path) -> dict[str, str]:
    return dict(re.findall(r"struct (\w+) \{ (.*?) \}", code_of(folder)))


def signatures(folder: Path) -> set[str]:
    """Without the names of their parameters."""
    found = re.findall(r"(?:static inline|SL_EXPORT|typedef) ([\w *]+\(.*?\))", code_of(folder))
    return {re.sub(r"(?<=[ *])\w+(?=[,)])", "", signature) for signature in found}


class InterfaceTest(ProjectTest):
    def enumerators(self, folder: Path) -> dict[str, str]:
        """Their numbers, as the compiler has them."""
        names = re.findall(r"SL_\w+", " ".join(re.findall(r"enum \w+ \{(.*?)\}", code_of(folder))))
        prints = "".join(f'printf("%d\\n", {name});' for name in names)
        self.write("numbers.c", f"#include <scalelint/scalelint.h>\nint main(void) {{ {prints} }}\n")
        self.assertEqual(self.command("cc", f"-I{folder}", "numbers.c", "-o", "numbers").stderr, "")
        return dict(zip(names, self.command("./numbers").stdout.split(), strict=True))

    def test_enumerators_keep_their_numbers(self) -> None:
        first = self.enumerators(FIRST)
        self.assertEqual(first["SL_ERROR"], "3")
        self.assertEqual(first.items() - self.enumerators(TODAY).items(), set())

    def test_structs_grow_only_at_the_end_and_only_if_they_carry_their_size(self) -> None:
        today = structs(TODAY)
        self.assertIn("sl_host", structs(FIRST))
        for name, members in structs(FIRST).items():
            with self.subTest(name):
                self.assertEqual(today[name][:len(members)] if members.startswith("size_t size;") else today[name],
                                 members)

    def test_functions_keep_their_signatures(self) -> None:
        self.assertIn("const sl_value *sl_body(sl_context *, const sl_entity *)", signatures(FIRST))
        self.assertEqual(signatures(FIRST) - signatures(TODAY), set())

    def test_an_addition_raises_the_version(self) -> None:
        if "#define SL_INTERFACE_VERSION 1 " in code_of(TODAY):
            self.assertEqual((structs(TODAY), self.enumerators(TODAY)), (structs(FIRST), self.enumerators(FIRST)))
        else:
            self.assertNotEqual(structs(TODAY) | self.enumerators(TODAY), structs(FIRST) | self.enumerators(FIRST))
