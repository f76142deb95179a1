"""A Discord gateway and API on 127.0.0.1, for driving the real bot in its own process.

It is a rig for timing, signals and faults: it validates nothing, and has no rate limit but those a test injects.
"""

import asyncio
import contextlib
import itertools
import json
import os
import sys
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from aiohttp import WSMsgType, web

from tests.support import payloads
from tests.support.launcher import HOST
from tests.support.payloads import APP_ID, MANAGE_SERVER

LAUNCHER = str(Path(__file__).with_name("launcher.py"))
TOKEN = "not.a-real.token"
EPHEMERAL = 64


def respond(body, status=200):
    """discord.py parses JSON only if Content-Type is exactly this; json_response() adds a charset."""
    return web.Response(body=json.dumps(body).encode(), status=status, content_type="application/json")


async def read_body(request):
    if request.content_type.startswith("multipart/"):
        return json.loads((await request.post())["payload_json"])
    return await request.json()


def text_of(data):
    return json.dumps([data.get("content"), data.get("embeds")], ensure_ascii=False)


@dataclass
class Reply:
    id: int
    body: dict
    seconds: float

    @property
    def data(self):
        return self.body.get("data") or {}

    @property
    def private(self):
        return bool(self.data.get("flags", 0) & EPHEMERAL)

    @property
    def deferred(self):
        return self.body["type"] == 5

    @property
    def text(self):
        return text_of(self.data)

    def button(self, label):
        buttons = (button for row in self.data["components"] for button in row["components"])
        return next(button["custom_id"] for button in buttons if button["label"].startswith(label))


class Shard:
    """One gateway connection. Plain text frames work even though the bot asks for compression."""

    def __init__(self, socket):
        self.socket, self.sequence = socket, itertools.count(1)

    async def send(self, op, data=None, event=None):
        await self.socket.send_str(
            json.dumps({"op": op, "d": data, "t": event, "s": next(self.sequence) if event else None})
        )


class FakeDiscord:
    def __init__(self, guilds=1, shards=1):
        self.guild_ids = [(10**11 + number) << 22 for number in range(guilds)]
        self.shard_count = shards
        self.shards = {}
        self.commands, self.syncs, self.resumes = [], 0, 0
        self.followups, self.posts, self.edits = [], [], []
        # By route: the (status, error code) of its next answers, one each.
        self.faults = defaultdict(list)
        self._pending, self._counter = {}, itertools.count()

    async def __aenter__(self):
        app, api = web.Application(client_max_size=32 * 2**20), "/api/v10"
        routes = {
            ("GET", "/users/@me"): ("login", self._me),
            ("GET", "/oauth2/applications/@me"): ("application", self._application),
            ("GET", "/gateway/bot"): ("gateway", self._gateway_info),
            ("PUT", "/applications/{app}/commands"): ("sync", self._sync),
            ("POST", "/interactions/{id}/{token}/callback"): ("callback", self._callback),
            ("POST", "/webhooks/{app}/{token}"): ("followup", self._recorder(self.followups)),
            ("PATCH", "/webhooks/{app}/{token}/messages/{message}"): ("followup", self._recorder(self.followups)),
            ("POST", "/channels/{channel}/messages"): ("post", self._recorder(self.posts)),
            ("PATCH", "/channels/{channel}/messages/{message}"): ("edit", self._recorder(self.edits)),
        }
        app.add_routes([web.route(verb, api + path, self._faulty(*route)) for (verb, path), route in routes.items()])
        app.add_routes([web.get("/gateway", self._gateway)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0).start()
        self.port = self._runner.addresses[0][1]
        self._gateway_url = f"ws://{HOST}:{self.port}/gateway"
        return self

    async def __aexit__(self, *error):
        await self._runner.cleanup()

    async def launch(self, *argv, env=None, **options):
        inherited = {key: value for key, value in os.environ.items() if not key.startswith("TOUBIB_")}
        env = {**inherited, "DISCORD_TOKEN": TOKEN, **(env or {})}
        return await asyncio.create_subprocess_exec(sys.executable, LAUNCHER, str(self.port), *argv, env=env, **options)

    @contextlib.asynccontextmanager
    async def spawn(self, *argv, shards=None, **options):
        """Yields the process once its shards have been sent every guild."""
        shards = range(self.shard_count) if shards is None else shards
        for shard in shards:
            self.shards.pop(shard, None)
        process = await self.launch(*argv, **options)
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

    async def autocomplete(self, name, option, typed, **where):
        return await self.interact(4, payloads.command(name, {option: typed}, focused=option), **where)

    async def click(self, custom_id, **where):
        return await self.interact(3, {"component_type": 2, "custom_id": custom_id}, **where)

    async def interact(self, type_, data, *, id_=None, timeout=10, **where):
        """Raises TimeoutError if the interaction is not acknowledged in time."""
        id_ = id_ or self.snowflake()
        answered = self._pending[str(id_)] = asyncio.get_running_loop().create_future()
        start = time.perf_counter()
        try:
            async with asyncio.timeout(timeout):
                await self.deliver(id_, type_, data, **where)
                body, end = await answered
        finally:
            self._pending.pop(str(id_), None)
        return Reply(id_, body, end - start)

    async def deliver(self, id_, type_, data, *, guild=0, user_id=42, permissions=MANAGE_SERVER, locale="en-US"):
        payload = payloads.interaction(id_, type_, data, self.guild_ids[guild], user_id, permissions, locale)
        await self.dispatch(guild, "INTERACTION_CREATE", payload)

    async def dispatch(self, guild, event, payload):
        await self.shards[self._shard_of(self.guild_ids[guild])].send(0, payload, event)

    async def drop_gateway(self, shard=0):
        await self.shards.pop(shard).socket.close(code=4000)

    def snowflake(self):
        return (int(time.time() * 1000) - 1420070400000) << 22 | next(self._counter) % 2**22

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
        ids = [id_ for id_ in self.guild_ids if self._shard_of(id_) == shard_id]
        ready = {
            **{"v": 10, "user": payloads.user(APP_ID, bot=True), "session_id": str(shard_id)},
            **{"resume_gateway_url": self._gateway_url, "shard": [shard_id, self.shard_count]},
            "application": {"id": APP_ID, "flags": 0},
            "guilds": [{"id": str(id_), "unavailable": True} for id_ in ids],
        }
        await shard.send(0, ready, "READY")
        for id_ in ids:
            await shard.send(0, payloads.guild(id_), "GUILD_CREATE")
        self.shards[shard_id] = shard

    def _faulty(self, route, handler):
        async def handle(request):
            if not self.faults[route]:
                return await handler(request)
            status, code = self.faults[route].pop(0)
            await request.read()
            response = respond({"message": "injected", "code": code, "retry_after": 0.1}, status)
            # Without it, discord.py takes a 429 for a Cloudflare ban.
            response.headers["Via"] = "1.1 fake"
            return response

        return handle

    def _recorder(self, received):
        async def record(request):
            received.append({**(body := await read_body(request)), **request.match_info})
            return respond(payloads.message(self.snowflake(), body))

        return record

    async def _me(self, request):
        return respond(payloads.user(APP_ID, bot=True))

    async def _application(self, request):
        about = {"id": APP_ID, "name": "fake", "description": "", "icon": None, "verify_key": "", "flags": 0}
        return respond({**about, "bot_public": True, "bot_require_code_grant": False, "owner": payloads.user(1)})

    async def _gateway_info(self, request):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return respond({"url": self._gateway_url, "shards": self.shard_count, "session_start_limit": limit})

    async def _sync(self, request):
        self.commands, self.syncs = await request.json(), self.syncs + 1
        ids = ({"id": str(number), "application_id": APP_ID} for number in itertools.count(1))
        return respond(
            [{"description": "", **command, **id_} for command, id_ in zip(self.commands, ids, strict=False)]
        )

    async def _callback(self, request):
        body, id_ = await read_body(request), request.match_info["id"]
        answered = self._pending.pop(id_, None)
        if answered is None or answered.done():
            return respond({"message": "Unknown interaction", "code": 10062}, 404)
        answered.set_result((body, time.perf_counter()))
        result = {"interaction": {"id": id_, "type": 2}}
        if body["type"] in (4, 7):
            sent = payloads.message(self.snowflake(), body.get("data") or {})
            result["interaction"]["response_message_id"] = sent["id"]
            result["resource"] = {"type": body["type"], "message": sent}
        return respond(result)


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
