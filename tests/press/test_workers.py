from pathlib import Path

import pytest
from pypdf import PdfReader

from sheets.roster.character import mob_letter
from tests.paper import page_texts, shows


@pytest.mark.exhaustive
def test_a_job_of_many_batches_is_whole_and_the_same_for_any_number_of_processes(run):
    request = ("print", "--seed", 7, "--players", 7, "--per-player", 1, "--fillable")
    for jobs in (1, 3):
        run(*request, "--jobs", jobs, "-o", f"{jobs}.pdf")
    assert Path("1.pdf").read_bytes() == Path("3.pdf").read_bytes()
    pdf, letters = PdfReader("3.pdf"), list(map(mob_letter, range(7)))
    assert pdf.metadata.title == "AX&X: The Funnel"
    marked = [(mark.title, pdf.get_destination_page_number(mark)) for mark in pdf.outline]
    assert marked == [(f"Mob {letter}", page) for page, letter in enumerate(letters)]
    for letter, text, page in zip(letters, page_texts("3.pdf"), pdf.pages, strict=True):
        assert shows(text, f"Mob {letter}")
        assert f"{letter}1_HP" in [widget.get_object()["/T"] for widget in page["/Annots"]]


def test_a_misfit_found_by_a_worker_is_reported_as_any_other(refused):
    assert "A1" in refused("print", "--count", 1, "--set", "gear=" + "rope " * 900, "--jobs", 2)


@pytest.mark.parametrize("jobs", [0, 65])
def test_an_impossible_number_of_jobs(refused, jobs):
    assert "from 1 to 64" in refused("print", "--jobs", jobs)
