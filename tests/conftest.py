import logging

import pytest
from hypothesis import settings
from typer.testing import CliRunner

from sheets.cli.app import app

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def one_process(monkeypatch):
    """Starting workers for each small job would double the suite's time."""
    monkeypatch.setattr("sheets.press.workers.usable_cores", lambda: 1)


@pytest.fixture(autouse=True)
def no_warnings(request, caplog):
    """Anything that WeasyPrint or the press logs fails the test, unless it is marked `warns`."""
    yield
    logged = [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.WARNING]
    assert request.node.get_closest_marker("warns") or not logged, logged


@pytest.fixture
def run():
    def invoke(*arguments, code=0, input=None):
        result = CliRunner().invoke(app, list(map(str, arguments)), input, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return invoke


@pytest.fixture
def refused(run):
    """Run a command that must exit 2, and give its message."""
    return lambda *arguments: run(*arguments, code=2).stderr
