"""What is asked of a download on any system."""

import json

from tests.web.remote import Remote, http


def assert_it_plays_reviews_and_prints(url):
    assert "assets/" in http.get(url).text
    for game in ("color", "sandokan", "trio"):
        table = Remote(url, game, people=0, bots=["easy", "hard"]).played_out()
        record = http.get(f"{table.url}/record").json()
        review = http.post(f"{url}/api/v1/reviews", json=record, timeout=300)
        assert "review" in json.loads(review.text.splitlines()[-1])
    for kind in ("trio-set", "booklet"):
        assert http.post(f"{url}/api/v1/print/{kind}", timeout=300).content.startswith(b"%PDF")


def kernels_in(program_folder):
    return {file.name: file.read_bytes() for file in (program_folder / "_internal/kernels").iterdir()}
