"""The address of a PostgreSQL database, which may list several hosts as libpq's addresses do."""

import re
from importlib.util import find_spec
from urllib.parse import unquote

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from armwise.errors import Misconfigured

# SQLAlchemy reads the rest, but takes a list of hosts only from the query.
_HOST_LIST = re.compile(r"([\w+]+://(?:[^:/]*(?::[^@]*)?@)?)([^/?@]*,[^/?@]*)((?:[/?][^@]*)?(?:\?.*)?)")
_HOST = re.compile(r"(?:\[([^\]]+)\]|([^:]*))(?::([0-9]*))?")


def postgresql_url(address: str) -> URL:
    try:
        url = _with_a_port_for_each_host(_parse(address))
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
        raise Misconfigured(
            "ARMWISE_DATABASE_URL must look like postgresql://user:password@host/database, "
            "or with several hosts postgresql://user:password@first:5432,second:5432/database."
        )
    if find_spec("psycopg") is None:
        raise Misconfigured("PostgreSQL needs Armwise's `postgres` extra: pip install '.[postgres]'.")
    return url.set(drivername="postgresql+psycopg")


def hosts_of(url: URL) -> str:
    return ",".join(url.normalized_query.get("host", ())) or url.host or "a local socket"


def _parse(address: str) -> URL:
    if not (listed := _HOST_LIST.fullmatch(address)):
        return make_url(address)
    before, places, after = listed.groups()
    hosts, ports = [], []
    for place in places.split(","):
        if not (parts := _HOST.fullmatch(place)):
            raise ValueError
        hosts.append(unquote(parts[1] or parts[2]))
        ports.append(parts[3] or "")
    url = make_url(before + after)
    stated = {"host": ",".join(hosts)} | ({"port": ",".join(ports)} if any(ports) else {})
    return url.set(query={**stated, **url.query})


def _with_a_port_for_each_host(url: URL) -> URL:
    """In libpq one port serves every host."""
    hosts, ports = url.query.get("host"), url.query.get("port")
    if not isinstance(hosts, str) or not isinstance(ports, str):
        return url
    count, each = hosts.count(",") + 1, ports.split(",")
    if len(each) not in (1, count) or not re.fullmatch("[0-9,]*", ports):
        raise ValueError
    return url.update_query_dict({"port": ",".join(each * (count // len(each)))})
