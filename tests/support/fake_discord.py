"""A Discord gateway and API on 127.0.0.1, for driving the real bot in its own process.

It refuses what breaks Discord's limits, and then fails the test. It has no rate limit but those that a test injects.
If TOUBIB_REQUEST_LOG names a file, every request of the bot is added to it, as one line of JSON.
"""

import asyncio
import contextlib
import itertools
import json
import os
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from aiohttp import WSMsgType, web

from tests.support import payloads
from tests.support.fake_api import FakeApi, Token, respond
from tests.support.fake_limits import MENU
from tests.support.forks import Fork
from tests.support.launcher import HOST
from tests.support.payloads import APP_ID, EPHEMERAL, MANAGE_SERVER

LAUNCHER = str(Path(__file__).with_name("launcher.py"))
TOKEN = "not.a-real.token"
TOKEN_SECONDS = 3
# Made absolute now: each test runs in a folder of its own.
REQUEST_LOG = Path(name).absolute() if (name := os.environ.get("TOUBIB_REQUEST_LOG")) else None


def controls(message):
    """Its buttons and menus."""
    return [one for row in message.get("components") or [] for one in row["components"]]


def text_of(data):
    return json.dumps([data.get("content"), data.get("embeds")], ensure_ascii=False)


@dataclass
class Reply:
    id: int
    body: dict
    seconds: float
    # What the answer posted or edited, as it stood then.
    message: dict | None = None

    @property
    def data(self):
        return self.body.get("data") or {}

    @property
    def private(self):
        return bool(self.data.get("flags", 0) & EPHEMERAL)

    @property
    def deferred(self):
        return self.body["type"] in (5, 6)

    @property
    def text(self):
        return text_of(self.data)

    def button(self, label):
        return next(one["custom_id"] for one in controls(self.data) if (one.get("label") or "").startswith(label))


class Shard:
    """One gateway connection. Plain text frames work even though the bot asks for compression."""

    def __init__(self, socket):
        self.socket, self.sequence = socket, itertools.count(1)

    async def send(self, op, data=None, event=None):
        await self.socket.send_str(
            json.dumps({"op": op, "d": data, "t": event, "s": next(self.sequence) if event else None})
        )


class FakeDiscord(FakeApi):
    # Whether spawn() forks, and does not start a new interpreter.
    forks = False

    def __init__(self, guilds=1, shards=1, *, record=True):
        super().__init__(record)
        self.guild_ids = [(10**11 + number) << 22 for number in range(guilds)]
        self.shard_count = shards
        self.shards, self.resumes = {}, 0
        # Guild ids that have the commands but not the bot user.
        self.absent = set()
        # By guild id.
        self.features = {}

    async def __aenter__(self):
        app = web.Application(client_max_size=32 * 2**20)
        app.add_routes([*self._routes(), web.get("/gateway", self._gateway), web.get("/cdn/{name}", self._attachment)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0).start()
        self.port = self._runner.addresses[0][1]
        self._gateway_url = f"ws://{HOST}:{self.port}/gateway"
        return self

    async def __aexit__(self, *error):
        await self._runner.cleanup()
        if REQUEST_LOG:
            # One write, so that tests running side by side do not mix their lines.
            with REQUEST_LOG.open("ab", buffering=0) as log:
                log.write("".join(f"{json.dumps(request)}\n" for request in self.requests).encode())
        assert not self.refused, self.refused

    async def launch(self, *argv, env=None, fork=False, **options):
        inherited = {key: value for key, value in os.environ.items() if not key.startswith("TOUBIB_")}
        env = {**inherited, "DISCORD_TOKEN": TOKEN, **(env or {})}
        if fork:
            return Fork(self.port, argv, env=env, **options)
        return await asyncio.create_subprocess_exec(sys.executable, LAUNCHER, str(self.port), *argv, env=env, **options)

    async def run(self, *argv, env=None):
        """To its end, in the current folder. Returns its exit status, its output and its errors."""
        with tempfile.NamedTemporaryFile("w+") as output, tempfile.NamedTemporaryFile("w+") as errors:
            process = await self.launch(*argv, env=env, fork=self.forks, cwd=Path.cwd(), stdout=output, stderr=errors)
            status = await asyncio.wait_for(process.wait(), 60)
            return status, Path(output.name).read_text(), Path(errors.name).read_text()

    @contextlib.asynccontextmanager
    async def spawn(self, *argv, shards=None, **options):
        """Yields the process once its shards have been sent every guild."""
        shards = range(self.shard_count) if shards is None else shards
        for shard in shards:
            self.shards.pop(shard, None)
        process = await self.launch(*argv, fork=self.forks, **options)
        try:
            await until(lambda: process.returncode is not None or all(one in self.shards for one in shards), 60)
            assert process.returncode is None, "the bot stopped before it connected"
            yield process
        finally:
            if process.returncode is None:
                process.terminate()
                try:
                    await asyncio.wait_for(process.wait(), 15)
                except TimeoutError:
                    process.kill()
                    await process.wait()

    async def slash(self, name, options=None, **where):
        return await self.interact(2, payloads.command(name, options or {}), **where)

    def place(self, room=0, thread=None, guild=0):
        """The id of a channel, or of its thread of that number."""
        return payloads.place(self.guild_ids[guild], room, thread)["id"]

    def delete(self, channel):
        self.deleted.add(channel)
        self.messages = {id_: one for id_, one in self.messages.items() if one["channel_id"] != channel}

    def attach(self, name, data):
        """The value of a file option."""
        self.files[name] = data
        return payloads.Attachment(name, len(data), f"http://{HOST}:{self.port}/cdn/{name}")

    async def _attachment(self, request):
        return web.Response(body=self.files[request.match_info["name"]])

    async def answer_to(self, reply, seconds=120):
        """The text of a command's answer, which is waited for if it was deferred."""
        if not reply.deferred:
            return reply.text
        later = lambda: [one for one in self.followups if one["token"] == f"t{reply.id}" and one.get("embeds")]  # noqa: E731
        await until(later, seconds)
        return text_of(later()[0])

    def posted_by(self, reply):
        """The messages that an interaction has posted, as they now stand. A pick's answer comes after an update."""
        return [one for one in self.messages.values() if one.get("interaction_metadata", {}).get("id") == str(reply.id)]

    async def autocomplete(self, name, option, typed, **where):
        return await self.interact(4, payloads.command(name, {option: typed}, focused=option), **where)

    async def labels(self, name, option, others=None, **where):
        """What an option suggests, as a client that sends a suggestion's label in place of its value would send it."""
        reply = await self.interact(4, payloads.command(name, {**(others or {}), option: ""}, focused=option), **where)
        return [choice["name"] for choice in reply.data["choices"]]

    async def click(self, custom_id, **where):
        """On the latest message that has this button, or else on a blank one."""
        holders = (sent for sent in reversed(self.messages.values()) if custom_id in json.dumps(sent["components"]))
        return await self.press(next(holders, None), {"type": 2, "custom_id": custom_id}, **where)

    async def press(self, on, control, values=None, **where):
        """One of a message's controls(); for a menu, with the chosen values."""
        data = {"component_type": control["type"], "custom_id": control["custom_id"]}
        return await self.interact(3, data if values is None else {**data, "values": values}, on=on, **where)

    async def submit(self, form, answers=None, **where):
        """Sends back the form that a reply opened. Pass `on` if a message's control opened it."""
        return await self.interact(5, payloads.submission(form.data, answers or {}), **where)

    async def interact(self, type_, data, *, id_=None, timeout=10, age=0, **where):
        """Made `age` seconds ago. Raises TimeoutError if it is not acknowledged in time, as one too old never is."""
        id_, answered = id_ or self.snowflake(age), asyncio.get_running_loop().create_future()
        if age < TOKEN_SECONDS:
            self._pending[str(id_)] = answered
        start = time.perf_counter()
        try:
            async with asyncio.timeout(timeout):
                await self.deliver(id_, type_, data, **where)
                body, end, message = await answered
        finally:
            self._pending.pop(str(id_), None)
        return Reply(id_, body, end - start, message)

    async def deliver(
        self, id_, type_, data, *, guild=0, user_id=42, permissions=MANAGE_SERVER, locale="en-US", **more
    ):
        """Awaits no answer. `more` is as for payloads.interaction."""
        guild_id = self.guild_ids[guild]
        features = self.features.get(guild_id, ())
        payload = payloads.interaction(
            id_, type_, data, guild_id, user_id, permissions, locale, features=features, **more
        )
        if payload["channel_id"] in self.locked:
            payload["channel"]["thread_metadata"] |= {"locked": True, "archived": True}
        token = Token(id_, user_id, payload["channel_id"], payload.get("message"), data.get("component_type") == MENU)
        self._tokens.setdefault(payload["token"], token)
        await self.dispatch(guild, "INTERACTION_CREATE", payload)

    async def dispatch(self, guild, event, payload):
        await self.shards[self._shard_of(self.guild_ids[guild])].send(0, payload, event)

    async def drop_gateway(self, shard=0):
        await self.shards.pop(shard).socket.close(code=4000)

    async def start_new_session(self, shard=0):
        """Sends READY again, as after a connection that could not be resumed."""
        await self._identify(self.shards[shard], shard)

    def _shard_of(self, guild_id):
        return (guild_id >> 22) % self.shard_count

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        shard = Shard(socket)
        await shard.send(10, {"heartbeat_interval": 41250})
        async for frame in socket:
            packet = json.loads(frame.data) if frame.type is WSMsgType.TEXT else {"op": None}
            if packet["op"] == 1:
                await shard.send(11)
            elif packet["op"] == 2:
                await self._identify(shard, packet["d"].get("shard", [0])[0])
            elif packet["op"] == 6:
                await shard.send(0, {}, "RESUMED")
                self.shards[int(packet["d"]["session_id"])] = shard
                self.resumes += 1
        return socket

    async def _identify(self, shard, shard_id):
        ids = [id_ for id_ in self.guild_ids if self._shard_of(id_) == shard_id and id_ not in self.absent]
        ready = {
            **{"v": 10, "user": payloads.user(APP_ID, bot=True), "session_id": str(shard_id)},
            **{"resume_gateway_url": self._gateway_url, "shard": [shard_id, self.shard_count]},
            "application": {"id": APP_ID, "flags": 0},
            "guilds": [{"id": str(id_), "unavailable": True} for id_ in ids],
        }
        await shard.send(0, ready, "READY")
        for id_ in ids:
            await shard.send(0, payloads.guild(id_, features=self.features.get(id_, ())), "GUILD_CREATE")
        self.shards[shard_id] = shard

    def _gateway_info(self, request, body):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return respond({"url": self._gateway_url, "shards": self.shard_count, "session_start_limit": limit})


async def until(condition, seconds=20):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.01)


@contextlib.asynccontextmanager
async def serve(fake, database, *, env=None, **options):
    """The real `toubib serve`, with its log beside the database."""
    env = {"TOUBIB_DATABASE": str(database), "TOUBIB_BACKUP_HOURS": "0", **(env or {})}
    with database.with_suffix(".log").open("a") as log:
        async with fake.spawn("-m", "bot", "serve", env=env, cwd=database.parent, stderr=log, **options) as process:
            yield process
