"""The notes of stages that fall short."""

import pytest

CROWDED = 'size = [12, 10]\n[[stage]]\nuse = "carve_cave"\n[[stage]]\nuse = "add_things"\nkind = "rat"\ncount = 500\n'


@pytest.mark.parametrize("options", [[], ["--frames"], ["-o", "a.png"], ["-o", "a.tmx"]])
def test_a_note_is_a_warning(here, as_json, options):
    (note,) = as_json("run", "-", "--seed", 4, input=CROWDED)["notes"]
    done = here("run", "-", "--seed", 4, *options, input=CROWDED)
    assert (done.returncode, done.stderr) == (0, f"warning: seed 4: {note}\n")


@pytest.mark.parametrize("kind", ["json", "tmx", "tmj"])
def test_notes_are_read_back(here, as_json, kind):
    here("run", "-", "--seed", 4, "-o", f"a.{kind}", input=CROWDED)
    assert as_json("convert", f"a.{kind}")["notes"] == as_json("run", "-", "--seed", 4, input=CROWDED)["notes"] != []


def test_a_batch_shows_its_first_notes_and_counts_the_rest(here):
    *shown, rest = here("run", "-", "--seed", 0, "--count", 300, input=CROWDED).stderr.splitlines()
    assert [line.split(":")[1] for line in shown] == [f" seed {seed}" for seed in range(10)]
    assert "not shown: 290" in rest
