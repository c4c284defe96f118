"""The crate as a Rust program's dependency."""

import shutil

import pytest
from tools import ROOT, attempt, commit_all, run

PROGRAM = """
macro_rules! level {
    ($drunkard:ident) => {{
        let mut map = $drunkard::Drunkard::new(40, 20).unwrap();
        map.set_seed(7);
        map.generate($drunkard::Style::Cave, &Default::default()).unwrap();
        map.tiles().to_vec()
    }};
}

fn main() {
    assert_ne!(level!(ours), level!(other), "each version runs its own code");
}
"""


@pytest.mark.long
def test_two_versions_share_a_program_without_the_c_symbols(repository, tmp_path):
    other = shutil.copytree(repository, tmp_path / "other", ignore=shutil.ignore_patterns("target"))
    for name, old, new in [("Cargo.toml", '\nversion = "', '\nversion = "9'), ("src/rng/cmwc.rs", "18782", "18783")]:
        (other / name).write_text((other / name).read_text().replace(old, new, 1))
    commit_all(other)

    game = tmp_path / "game"
    (game / "src").mkdir(parents=True)
    (game / "src/main.rs").write_text(PROGRAM)
    shutil.copy(ROOT / "Cargo.lock", game)
    # Cargo shows a path dependency's warnings.
    (game / "Cargo.toml").write_text(f"""
        package = {{ name = "game", edition = "2024" }}
        profile.dev.debug = false
        [dependencies]
        ours = {{ package = "drunkard", path = "{repository}", default-features = false }}
        other = {{ package = "drunkard", git = "{other.as_uri()}", default-features = false }}
    """)
    done = attempt("cargo", "run", "--target-dir", "target", cwd=game)
    assert done.returncode == 0 and "warning" not in done.stderr, done.stderr
    # In the libraries, since the linker drops what is unused. With LTO, a symbol in both would be refused.
    libraries = list(game.glob("target/debug/deps/libdrunkard*.rlib"))
    assert len(libraries) == 2 and " T drunkard_" not in run("nm", *libraries)
