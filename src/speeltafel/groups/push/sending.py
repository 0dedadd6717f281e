"""The one place where the server contacts another host: a browser's push service. It needs the extra `push`."""

import json
import re
from base64 import urlsafe_b64encode
from importlib.util import find_spec
from typing import TYPE_CHECKING, Literal

import sqlalchemy as sa

from speeltafel.groups.push.outbox import Device
from speeltafel.storage.database import upsert
from speeltafel.storage.schema import push_key

if TYPE_CHECKING:
    import requests

KNOWN_SERVICE = re.compile(
    r"https://(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|web\.push\.apple\.com"
    r"|[a-z0-9-]+\.notify\.windows\.com)/[!-~]{1,2000}"
)
_TIMEOUT_SECONDS = 10

Outcome = Literal["sent", "gone", "failed"]


def is_installed() -> bool:
    return find_spec("pywebpush") is not None


def private_key(db: sa.Connection) -> str:
    """It is made on first use, and is in the database so that backups and other servers have it."""
    from py_vapid import Vapid

    if (stored := db.scalar(sa.select(push_key.c.private_pem))) is not None:
        return str(stored)
    fresh = Vapid()
    fresh.generate_keys()
    db.execute(
        upsert(db, push_key).on_conflict_do_nothing(), {"id": 1, "private_pem": fresh.private_pem().decode()}
    )
    return private_key(db)


def public_key(private_pem: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    point = Vapid.from_pem(private_pem.encode()).public_key.public_bytes(
        Encoding.X962, PublicFormat.UncompressedPoint
    )
    return urlsafe_b64encode(point).rstrip(b"=").decode()


def new_session() -> "requests.Session":
    import requests

    session = requests.Session()
    session.max_redirects = 0
    return session


def send(device: Device, private_pem: str, content: dict[str, str], seconds_valid: int) -> Outcome:
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    if not KNOWN_SERVICE.fullmatch(device["endpoint"]):
        return "gone"
    try:
        with new_session() as session:
            webpush(
                {
                    "endpoint": device["endpoint"],
                    "keys": {"p256dh": device["p256dh"], "auth": device["auth"]},
                },
                json.dumps(content),
                Vapid.from_pem(private_pem.encode()),
                {"sub": device["origin"]},
                timeout=_TIMEOUT_SECONDS,
                ttl=seconds_valid,
                requests_session=session,
            )
    except WebPushException as error:
        return "gone" if error.response is None or error.response.status_code in (404, 410) else "failed"
    except requests.RequestException:
        return "failed"
    except ValueError:  # its key is no point on the curve
        return "gone"
    return "sent"
