"""What is in the downloads, and what their binaries need of a system."""

import re
from dataclasses import dataclass
from pathlib import Path

import pytest
from mach_o import LEAST_HEADER_PADDING, header_padding
from machines import DOWNLOADS, MACHINES, ROOT, download, llvm, members, run

EXECUTABLE_STARTS = (b"\x7fELF", b"MZ\x78\x00", b"\xcf\xfa\xed\xfe")
SYSTEM_LIBRARIES = {
    "Linux": (r"NEEDED +(\S+)", r"lib(c|m|dl|pthread)\.so\.\d|ld-linux.*"),
    "Windows": (
        r"DLL Name: (\S+)",
        r"(?i)(api-ms-win-.*|kernel32|ntdll|advapi32|bcryptprimitives|userenv|ws2_32)\.dll",
    ),
    "Darwin": (r"LC_LOAD_DYLIB\n.*\n +name (\S+)", r"/usr/lib/lib(System\.B|iconv\.2|charset\.1)\.dylib"),
}
# test_phones.py has these.
FOR_PHONES = re.compile("(android|ios)-arm64")
ENGINE_PACKAGES = ["*godot-[0-9]*.zip", "*godot-demo-*.zip", "*.nupkg", "org.*.tgz", "*lua*.zip"]
MACS = [machine for machine in MACHINES if machine.system == "Darwin"]


@dataclass
class Binary:
    archive: Path
    name: str
    path: Path
    headers: str


def archives():
    return sorted(set(DOWNLOADS.iterdir()) - {DOWNLOADS / "SHA256SUMS"})


@pytest.fixture(scope="module")
def all_binaries(tmp_path_factory):
    folder, found = tmp_path_factory.mktemp("binaries"), []
    for archive in archives():
        for name, content in members(archive).items():
            if content.startswith(EXECUTABLE_STARTS) and not FOR_PHONES.search(name):
                path = folder / str(len(found))
                path.write_bytes(content)
                found.append(Binary(archive, name, path, llvm("objdump", "--private-headers", path)))
    return found


@pytest.fixture
def binaries(machine, all_binaries):
    """The platform's programs and shared libraries, from every download."""
    found = [binary for binary in all_binaries if f"file format {machine.object_format}\n" in binary.headers]
    assert found
    return found


def test_every_file_has_its_checksum(monkeypatch):
    monkeypatch.chdir(DOWNLOADS)
    checked = run("sha256sum", "--check", "--strict", "SHA256SUMS").splitlines()
    assert sorted(checked) == sorted(f"{archive.name}: OK" for archive in archives())


@pytest.mark.parametrize("package", ENGINE_PACKAGES)
def test_each_engine_has_each_platform(machine, binaries, package):
    is_beyond_unity = package.endswith(".tgz") and machine.name == "linux-aarch64"
    assert (download(package) in {binary.archive for binary in binaries}) != is_beyond_unity


def test_binaries_need_only_an_old_system(machine, binaries):
    listed, allowed = SYSTEM_LIBRARIES[machine.system]
    for binary in binaries:
        needed = re.findall(listed, binary.headers)
        assert needed and [name for name in needed if not re.fullmatch(allowed, name)] == [], binary.name
        if machine.system == "Linux":
            assert max(map(int, re.findall(r"GLIBC_2\.(\d+)", binary.headers))) <= 17, binary.name
        elif machine.system == "Darwin":
            assert re.findall(r"minos (\S+)", binary.headers) == ["11.0"], binary.name
            # An ARM Mac kills a program that has no signature.
            assert machine.name != "macos-arm64" or "LC_CODE_SIGNATURE" in binary.headers, binary.name


@pytest.mark.parametrize("machine", MACS, ids=lambda machine: machine.name, indirect=True)
def test_mac_binaries_have_room_to_be_signed(binaries):
    padding = {
        f"{binary.archive.name}: {binary.name}": header_padding(binary.path, binary.headers) for binary in binaries
    }
    assert {name: size for name, size in padding.items() if size < LEAST_HEADER_PADDING} == {}


def test_the_shared_library_exports_the_calls_and_no_more(machine, unzipped):
    if machine.system == "Windows":
        exported = re.findall(r"Name: (\w+)", llvm("readobj", "--coff-exports", unzipped / "bin/drunkard.dll"))
    elif machine.system == "Linux":
        exported = llvm("nm", "--dynamic", "--defined-only", "-j", unzipped / "lib/libdrunkard.so").split()
    else:
        listed = llvm("nm", "--extern-only", "--defined-only", "-j", unzipped / "lib/libdrunkard.dylib").split()
        exported = {name.removeprefix("_") for name in listed} - {"_mh_dylib_header", "__dso_handle"}
    assert set(exported) == set(re.findall(r"drunkard_\w+", (ROOT / "cmake/drunkard.def").read_text()))


@pytest.mark.parametrize("archive", archives(), ids=lambda archive: archive.name)
def test_nothing_names_the_builders_folders(archive):
    folders = [f"{ROOT}/".encode(), f"{Path.home()}/".encode()]
    assert [name for name, content in members(archive).items() if any(each in content for each in folders)] == []


@pytest.mark.parametrize("archive", archives(), ids=lambda archive: archive.name)
def test_licences_go_with_the_binaries(archive):
    assert {"LICENSE", "NOTICES"} <= {Path(name).stem for name in members(archive)}


@pytest.mark.parametrize("archive", archives(), ids=lambda archive: archive.name)
def test_the_manual_and_the_templates_go_with_them_too(archive):
    assert {"tutorial.md", "stages.md", "template-blob47.png"} <= {Path(name).name for name in members(archive)}
