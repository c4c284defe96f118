"""Hostile arguments, failing allocations and many threads, through the C ABI."""

import re

import pytest
from tools import HEADERS, ROOT, VALGRIND, WRAP_ALLOCATOR, declared, run

C = ROOT / "tests/c"
CALLS = [C / "calls.c", *sorted(C.glob("*_calls.c"))]


@pytest.fixture(scope="module")
def misuse(link):
    return link(C / "misuse.c", WRAP_ALLOCATOR, "-pthread", sources=CALLS)


def test_the_scripts_reach_every_function():
    expanded = [run("cc", "-E", "-P", f"-I{ROOT}/include", source) for source in CALLS]
    after_the_headers = "".join(text.partition("struct game {")[2] for text in expanded)
    words = set(re.findall(r"\w+", after_the_headers))
    assert declared(*HEADERS) - words == set()


def counts(quick, long):
    return pytest.mark.parametrize("count", [quick, pytest.param(long, marks=pytest.mark.long)])


@counts(5000, 20_000)
def test_random_calls(misuse, count):
    run(misuse, "plain", count)


@counts(100, 400)
def test_random_calls_under_valgrind(misuse, count):
    run(*VALGRIND, misuse, "plain", count)


@counts(30, 80)
def test_every_allocation_may_fail(misuse, count):
    run(misuse, "failing", count)


@counts(1, 3)
def test_failed_allocations_leak_nothing(misuse, count):
    run(*VALGRIND, misuse, "failing", count)


def test_threads_agree_with_one(misuse):
    run(misuse, "threads", 300)


@pytest.mark.parametrize("side", [2048, pytest.param(4096, marks=pytest.mark.long)])
def test_scratch_is_at_most_16_bytes_per_tile(link, side):
    peaks = [line.split() for line in run(link(C / "scratch.c", WRAP_ALLOCATOR), side).splitlines()]
    assert [(call, peak) for call, peak in peaks if float(peak) > 16] == []
    assert max(float(peak) for _, peak in peaks) > 4
