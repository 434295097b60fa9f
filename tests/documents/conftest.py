import pytest


@pytest.fixture(params=["weasyprint", pytest.param("browser", marks=pytest.mark.exhaustive)])
def engine(request):
    """Every document must fit and fold whoever sets it."""
    return request.param
