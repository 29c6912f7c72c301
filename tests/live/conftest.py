import pytest

from tests.support.home import NEW, OLD, install_openclaw
from tests.support.live import Live


@pytest.fixture(scope="session", params=[NEW, OLD])
def release(request):
    return request.param


@pytest.fixture(scope="session")
def openclaw(release):
    return install_openclaw(release)


@pytest.fixture
def live(tmp_path, release, openclaw):
    with Live(tmp_path / "home", release, openclaw) as home:
        yield home


@pytest.fixture(scope="module")
def shared_live(tmp_path_factory, release, openclaw):
    """For a module whose tests take turns on one gateway, since it takes many seconds to start."""
    with Live(tmp_path_factory.mktemp("live") / "home", release, openclaw) as home:
        yield home
