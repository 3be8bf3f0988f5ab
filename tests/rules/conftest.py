import pytest
from in_memory import InMemory


@pytest.fixture
def game():
    return InMemory()
