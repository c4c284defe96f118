"""The licences that go with the playground and the command."""

import re
import sys
from urllib.parse import urljoin

from tools import ROOT, run


def assert_has_a_text_for_each_crate(notices):
    """Gives the crates."""
    crates = set(re.findall(r"^([\w-]+) \d+\.\S+: ", notices, re.MULTILINE))
    headings = re.findall(r"^======== (.*)", notices, re.MULTILINE)
    assert {name for heading in headings for name in heading.split(", ")} == crates | {"Rust's standard library"}
    return crates


def test_the_playground_links_to_the_licences_of_all_that_it_holds(page, site):
    page.goto(site)
    address = urljoin(site, page.get_by_role("link", name="Licences").get_attribute("href"))
    licences = page.request.get(address).text()
    assert (ROOT / "LICENSE").read_text().strip() in licences
    assert "## preact" in licences
    in_the_package = assert_has_a_text_for_each_crate((ROOT / "bindings/js/dist/NOTICES").read_text())
    assert "toml_parser" in in_the_package
    assert assert_has_a_text_for_each_crate(licences) >= in_the_package | {"png"}


def test_the_commands_notices_have_a_text_even_for_a_crate_with_no_licence_file():
    notices = run(sys.executable, "scripts/downloads/notices.py", "drunkard-cli", "x86_64-unknown-linux-gnu", cwd=ROOT)
    assert "yore" in assert_has_a_text_for_each_crate(notices)
    assert re.search(r"======== yore\n\nMIT License\n\nCopyright \(c\) Andreas Liljeqvist", notices)
