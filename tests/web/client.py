"""A test client that acts like a browser, and checks every page that it fetches."""

import io
import re

import html5lib
from flask.testing import FlaskClient

from tests import pictures

PASSWORD = "a long password"


class Browser(FlaskClient):
    def open(self, *arguments, **options):
        response = super().open(*arguments, **options)
        if response.mimetype == "text/html" and response.status_code not in (204, 302, 303):
            response.page = html5lib.HTMLParser(strict=True, namespaceHTMLElements=False).parse(
                response.text
            )
            response.words = " ".join("".join(response.page.find("body").itertext()).split())
            assert len(response.page.findall(".//h1")) == 1
            assert response.page.findtext(".//title").removesuffix("– Tvacha").strip()
        if not response.request.path.startswith("/static/"):
            assert response.headers["Cache-Control"] == "no-store"
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
        return response

    def csrf_token(self):
        page = self.get("/account/forget")
        if page.status_code != 200:  # A kiosk, whose first page would start it over.
            page = self.get("/kiosk/result", follow_redirects=True)
        return re.search(r'name="csrf_token" value="([^"]+)', page.text)[1]

    def submit(self, url, *, follow=True, **fields):
        return self.post(
            url, data={"csrf_token": self.csrf_token(), **fields}, follow_redirects=follow
        )

    def upload(self, photo=None, url="/", **fields):
        file = (io.BytesIO(pictures.spot() if photo is None else photo), "arm.jpg")
        return self.submit(url, **{"photo": file, "consent": "y"} | fields)

    def new_check(self, photo=None, **fields):
        """The new check's address."""
        response = self.upload(photo, **fields)
        assert response.request.path.startswith("/checks/"), response.words
        return response.request.path

    def share(self, check):
        page = self.submit(f"{check}/share", days=7).page
        return page.find(".//input[@id='link']").get("value").removeprefix("http://localhost")

    def create_account(self, username="asha"):
        page = self.submit("/account/create", username=username, password=PASSWORD).page
        return page.findtext(".//*[@id='recovery-code']")

    def sign_in(self, username="asha", password=PASSWORD, url="/account/sign-in"):
        return self.submit(url, username=username, password=password)

    def links(self, url, prefix):
        return [
            a.get("href")
            for a in self.get(url).page.iter("a")
            if re.fullmatch(prefix + "[0-9a-f]{32}", a.get("href"))
        ]
