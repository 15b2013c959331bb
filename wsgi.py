"""For gunicorn: `gunicorn -c python:app.gunicorn_settings wsgi:app`."""

from app import create_app

app = create_app()
