"""A kiosk whose pupils come through a relay, with only `join/` for its site."""

from contextlib import contextmanager

from mathdice_widgets.site.joining import join_files
from tests.support import servers


def write_join(folder, broker):
    (folder / "join").mkdir(parents=True)
    for name, data in join_files(broker).items():
        (folder / name).write_bytes(data)
    return folder


@contextmanager
def relay_kiosk(folder, broker, site):
    with servers.kiosk(folder, "--relay", broker, "--site", site) as kiosk:
        yield kiosk
