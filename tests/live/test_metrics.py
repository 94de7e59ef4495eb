import re
from concurrent.futures import ThreadPoolExecutor

import requests

from tests.support.processes import run, serving


def test_requests_add_up_across_workers(home):
    headers = {
        "Authorization": f"Bearer {run(home, 'user', 'add', 'scraper', '--role', 'metrics').stdout.strip()}"
    }
    with serving(home, "--workers", 2, "--no-scheduler") as server, ThreadPoolExecutor(8) as pool:

        def get(path):
            return requests.get(server.api + path, headers=headers, timeout=60).text

        list(pool.map(get, ["/me"] * 200))
        counts = [
            re.search(r'_count\{[^}]*"/api/v1/me".*\} (.*)', text)[1]
            for text in pool.map(get, ["/metrics"] * 16)
        ]
    assert set(counts) == {"200.0"}
