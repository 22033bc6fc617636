"""A real Dask cluster that listens on loopback only."""

from tests.support import missing


def local_cluster(workers):
    try:
        from distributed import LocalCluster
    except ImportError:
        missing("Dask")
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        protocol="tcp://",
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
    )
