"""A test client that acts like a browser, and checks every page that it fetches."""

import io
import re
import uuid
from functools import lru_cache

import html5lib
from flask.testing import FlaskClient

from app.messages import HOW_SOON
from tests import pictures

PASSWORD = "a long password"
ROUTINE, SOON, URGENT, TODAY, EMERGENCY = HOW_SOON.values()


@lru_cache(64)
def parsed(text):
    page = html5lib.HTMLParser(strict=True, namespaceHTMLElements=False).parse(text)
    return page, " ".join("".join(page.find("body").itertext()).split())


class Browser(FlaskClient):
    def open(self, *arguments, **options):
        response = super().open(*arguments, **options)
        if response.mimetype == "text/html" and response.status_code not in (204, 302, 303):
            response.page, response.words = parsed(response.text)
            response.heading = response.page.findtext(".//h1")
            assert len(response.page.findall(".//h1")) == 1
            assert response.page.findtext(".//title").removesuffix("– Tvacha").strip()
        if not response.request.path.startswith("/static/"):
            assert response.headers["Cache-Control"] == "no-store"
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
        return response

    def csrf_token(self):
        page = super().open("/account/forget")  # Only for its token, so not parsed.
        for url in ("/kiosk", "/clinic/sign-in"):  # A kiosk, and a revoked one.
            if "csrf_token" not in page.text:
                page = super().open(url, follow_redirects=True)
        return re.search(r'name="csrf_token" value="([^"]+)', page.text)[1]

    def submit(self, url, *, follow=True, **fields):
        hidden = {"csrf_token": self.csrf_token(), "once": uuid.uuid4().hex}
        return self.post(url, data=hidden | fields, follow_redirects=follow)

    def upload(self, photo=None, url="/", **fields):
        photos = photo if isinstance(photo, list) else [pictures.spot() if photo is None else photo]
        files = [(io.BytesIO(each), "arm.jpg") for each in photos]
        return self.submit(url, **{"photo": files, "consent": "y"} | fields)

    def fill_in(self, url, action=None, **fields):
        """The page's own form. Each call of the result sends it, with the same hidden fields."""
        page = self.get(url, follow_redirects=True).page
        form = next(each for each in page.iter("form") if each.get("action") == action)
        hidden = {i.get("name"): i.get("value") for i in form.findall(".//input[@type='hidden']")}

        def send(browser=self, follow=True, **changes):
            data = hidden | fields | changes
            if "photo" in data:
                data["photo"] = (io.BytesIO(data["photo"]), "arm.jpg")
            return browser.post(action or url, data=data, follow_redirects=follow)

        return send

    def copy(self):
        """A browser with this one's cookie as it is now. What the copy is told, this one misses."""
        twin = self.application.test_client()
        twin.set_cookie("tvacha", self.get_cookie("tvacha").value)
        return twin

    def new_check(self, photo=None, **fields):
        """The new check's address."""
        response = self.upload(photo, **fields)
        assert response.request.path.startswith("/checks/"), response.words
        return response.request.path

    def share(self, check):
        page = self.submit(f"{check}/share", days=7).page
        return page.find(".//input[@id='link']").get("value").removeprefix("http://localhost")

    def create_account(self, username="asha"):
        fields = {"username": username, "password": PASSWORD, "guest": "move"}
        page = self.submit("/account/create", **fields).page
        return page.findtext(".//*[@id='recovery-code']")

    def sign_in(self, username="asha", password=PASSWORD, url="/account/sign-in", **fields):
        return self.submit(url, username=username, password=password, **fields)

    def links(self, url, prefix):
        return [
            a.get("href")
            for a in self.get(url).page.iter("a")
            if re.fullmatch(prefix + "[0-9a-f]{32}", a.get("href"))
        ]
