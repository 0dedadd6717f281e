"""A push service on loopback, which every message is led to. It reads them with another library than ours."""

import json
import subprocess
from base64 import urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from requests.adapters import HTTPAdapter

_DECRYPT = """const [body, key, authSecret] = process.argv.slice(1);
const privateKey = require("crypto").createECDH("prime256v1");
privateKey.setPrivateKey(key, "hex");
const how = { version: "aes128gcm", privateKey, authSecret };
process.stdout.write(require("http_ece").decrypt(Buffer.from(body, "hex"), how));"""
_SECRET = 0x1234567890ABCDEF << 190
_PUBLIC = ec.derive_private_key(_SECRET, ec.SECP256R1()).public_key()
_POINT = _PUBLIC.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)

DEVICE = {
    "endpoint": "https://fcm.googleapis.com/fcm/send/abc",
    "p256dh": urlsafe_b64encode(_POINT).rstrip(b"=").decode(),
    "auth": "A" * 22,
    "zone": "Europe/Amsterdam",
    "language": "nl",
}


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.status, self.received = 201, []
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def lead_here(self, session):
        port = self.server_port

        class Here(HTTPAdapter):
            def send(self, request, **settings):
                request.url = f"http://127.0.0.1:{port}{request.path_url}"
                return super().send(request, **settings)

        session.trust_env = False
        for scheme in ("http://", "https://"):
            session.mount(scheme, Here())
        return session

    def read(self, number=-1):
        command = ["node", "-e", _DECRYPT, self.received[number][1].hex(), f"{_SECRET:064x}", DEVICE["auth"]]
        client = Path(__file__).parents[2] / "client"
        return json.loads(subprocess.run(command, cwd=client, check=True, capture_output=True).stdout)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.received.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
        self.send_response(self.server.status)
        self.send_header("Location", "/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass
