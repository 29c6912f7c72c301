import pytest

from tests.support.home import NEW, OLD, install_openclaw
from tests.support.live import Live


@pytest.fixture(scope="session", params=[NEW, OLD])
def release(request):
    return request.param


@pytest.fixture(scope="session")
def openclaw(release):
    return install_openclaw(release)


def launcher_for(request, release):
    """The old gateway reads the manifests of its 92 plugins at each call, which is seven eighths of its work."""
    is_whole = request.node.get_closest_marker("every_plugin") or request.config.getoption("--thorough")
    return install_openclaw(release, *([] if is_whole or release != OLD else ["--few-plugins"]))


@pytest.fixture
def live(request, tmp_path, release):
    with Live(tmp_path / "home", release, launcher_for(request, release)) as home:
        yield home


@pytest.fixture(scope="module")
def shared_live(request, tmp_path_factory, release):
    """For a module whose tests take turns on one gateway, since it takes many seconds to start."""
    with Live(tmp_path_factory.mktemp("live") / "home", release, launcher_for(request, release)) as home:
        yield home
