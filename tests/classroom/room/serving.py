"""The real `gametree serve`, on loopback, and devices that talk to it without a browser."""

import json
import re
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import contextmanager
from urllib.parse import urlsplit


class Server:
    def __init__(self, folder, *arguments):
        self.folder, self.arguments, self.port = folder, arguments, 0

    def start(self):
        """On the same port as before, if it has run before."""
        command = [sys.executable, "-m", "gametree", "serve", *self.arguments, "-o", self.folder]
        options = ["--host", "127.0.0.1", "--port", str(self.port), "--no-browser"]
        self.process = subprocess.Popen([*command, *options], stdout=subprocess.PIPE)
        lines = b"".join(self.process.stdout.readline() for _ in range(2))
        self.students, self.teacher = (a.decode() for a in re.findall(rb"http://\S+", lines))
        self.port = urlsplit(self.students).port

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


@contextmanager
def serving(folder, *arguments):
    server = Server(folder, *arguments)
    server.start()
    try:
        yield server
    finally:
        server.kill()


class Device:
    """It keeps its cookies. `ask` gives the status, and the reply or the error's sentence."""

    def __init__(self, address):
        self.address = address.partition("?")[0]
        handlers = (urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor())
        self.opener, self.stamps = urllib.request.build_opener(*handlers), {}
        self.door = self.fetch(address)[1].decode()

    def fetch(self, request):
        try:
            response = self.opener.open(request, timeout=60)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            self.headers = response.headers
            return response.status, response.read()

    def get(self, path):
        return self.fetch(self.address + path)

    def ask(self, path, **payload):
        body, kind = json.dumps(payload).encode(), {"Content-Type": "application/json"}
        status, answer = self.fetch(urllib.request.Request(self.address + path, body, kind))
        return status, next(iter(json.loads(answer).values()))

    def join(self, number="", name=""):
        """Whether it is in."""
        status, reply = self.ask("api/join", id=number, name=name)
        assert status == 200, reply
        if reply["isIn"]:
            self.page = self.get("index.html")[1].decode()
            self.seat = re.search(r"seat&quot;: &quot;(.*?)&quot;", self.page)[1]
            self.seat = json.loads(f'"{self.seat}"')
        return reply["isIn"]

    def save(self, text, name="work.answers.json"):
        payload = {"seat": self.seat, "name": name, "stamp": self.stamps.get(name), "text": text}
        status, reply = self.ask("api/write", **payload)
        if status == 200:
            self.stamps[name] = reply
        return status

    def let_in(self, waiting):
        self.ask("admit", devices=[[each["device"], each["name"]] for each in waiting])
