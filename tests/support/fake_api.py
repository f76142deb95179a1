"""The HTTP half of the fake Discord: it checks and keeps what the bot sent, and the chat that results."""

import asyncio
import itertools
import json
import time
from collections import defaultdict
from dataclasses import dataclass

from aiohttp import web

from tests.support import fake_limits, payloads
from tests.support.payloads import APP_ID, EPHEMERAL, LOADING

API = "/api/v10"
MESSAGE, DEFERRED_MESSAGE, DEFERRED_EDIT, EDIT = 4, 5, 6, 7


def respond(body, status=200):
    """discord.py parses JSON only if Content-Type is exactly this; json_response() adds a charset."""
    return web.Response(body=json.dumps(body).encode(), status=status, content_type="application/json")


async def read_body(request, files):
    if request.content_type.startswith("multipart/"):
        form = await request.post()
        files.update({part.filename: part.file.read() for part in form.values() if isinstance(part, web.FileField)})
        return json.loads(form["payload_json"])
    return await request.json() if request.body_exists else {}


@dataclass
class Token:
    """What Discord knows of one interaction."""

    interaction: int
    user_id: int
    channel_id: str
    pressed: dict | None
    # It is a pick in a menu of the pressed message.
    picked: bool = False
    acknowledged: bool = False
    original: str | None = None


class FakeApi:
    def __init__(self, record):
        self.application = payloads.application()
        self.commands, self.syncs, self.emojis = [], 0, []
        self.followups, self.posts, self.edits = [], [], []
        # The chat as it stands, by id, oldest first.
        self.messages = {}
        # The latest attachment of each name.
        self.files = {}
        self.requests, self.unhandled = [], []
        # A fault is (status, error code) or (status, whole body). By route: those of its next answers, one each.
        self.faults = defaultdict(list)
        # By route: the fault of every answer.
        self.outages = {}
        # By route: how many of its next requests take effect, and are answered 502 all the same.
        self.bad_gateways = defaultdict(int)
        # By route: how many seconds each of its next requests takes to get there.
        self.delays = defaultdict(list)
        # The faults of the requests that broke one of Discord's limits, or left a menu stuck.
        self.refused = []
        # Stands for a rule that no document gives: it takes a message, and returns the path to its fault, if any.
        self.objection = lambda message: None
        # Ids of threads or channels. The bot is no member of a `closed` thread.
        self.archived, self.deleted, self.closed = set(), set(), set()
        # Ids of threads whose interactions are delivered, and whose answers are all refused.
        self.locked = set()
        # By channel id: until when, on the monotonic clock, it answers 429 to all but interactions' tokens.
        self.limited = {}
        # The fault of every /channels route.
        self.channel_fault = None
        # How many seconds the host's clock is ahead of Discord's.
        self.clock_error = 0
        self._record, self._counter = record, itertools.count()
        self._pending, self._tokens, self._readers = {}, {}, {}
        self._awaited = None

    def seen_by(self, user_id):
        """The chat without other people's private messages."""
        return [sent for id_, sent in self.messages.items() if self._readers.get(id_, user_id) == user_id]

    def next_message(self, wanted):
        """A future, for the next new message that is wanted."""
        self._awaited = wanted, asyncio.get_running_loop().create_future()
        return self._awaited[1]

    def reject_commands(self, reason="Must be between 1 and 100 in length."):
        """Until `del outages["sync"]`: Discord finds fault with the first command's description."""
        self.outages["sync"] = 400, payloads.invalid_form(("0", "description"), "BASE_TYPE_BAD_LENGTH", reason)

    def snowflake(self, age=0):
        return (int((time.time() - self.clock_error - age) * 1000) - 1420070400000) << 22 | next(self._counter) % 2**22

    def _routes(self):
        routes = {
            ("GET", "/users/@me"): ("login", self._me),
            ("GET", "/oauth2/applications/@me"): ("application", self._application),
            ("PUT", "/applications/{app}/commands"): ("sync", self._sync),
            ("GET", "/applications/{app}/commands"): ("commands", self._synced),
            ("GET", "/applications/{app}/emojis"): ("emojis", self._emojis),
            ("POST", "/applications/{app}/emojis"): ("upload", self._upload),
            ("POST", "/interactions/{id}/{token}/callback"): ("callback", self._callback),
            ("POST", "/webhooks/{app}/{token}"): ("followup", self._followup),
            ("*", "/webhooks/{app}/{token}/messages/{message}"): ("followup", self._followup),
            ("GET", "/channels/{channel}/messages"): ("history", self._history),
            ("POST", "/channels/{channel}/messages"): ("post", self._in_channel),
            ("*", "/channels/{channel}/messages/{message}"): ("edit", self._in_channel),
            ("GET", "/gateway/bot"): ("gateway", self._gateway_info),
            ("*", "/{rest:.*}"): ("unknown", self._unknown),
        }
        return [web.route(verb, API + path, self._guarded(*route)) for (verb, path), route in routes.items()]

    def _guarded(self, route, handler):
        async def handle(request):
            body = await read_body(request, self.files)
            if self._record:
                self.requests.append({"method": request.method, "path": request.path.removeprefix(API), "body": body})
            if self.delays[route]:
                await asyncio.sleep(self.delays[route].pop(0))
            lasting = self.outages.get(route) or ("channel" in request.match_info and self.channel_fault)
            fault = self.faults[route].pop(0) if self.faults[route] else lasting
            if not (fault := fault or self._out_of_reach(request) or self._invalid(route, request, body)):
                response = handler(request, body)
                if not self.bad_gateways[route]:
                    return response
                self.bad_gateways[route] -= 1
                fault = 502, 0
            status, error = fault
            if isinstance(error, int):
                error = {"message": "injected", "code": error, "retry_after": 0.1}
            response = respond(error, status)
            # Without it, discord.py takes a 429 for a Cloudflare ban.
            response.headers["Via"] = "1.1 fake"
            return response

        return handle

    def _out_of_reach(self, request):
        where, token = request.match_info, self._tokens.get(request.match_info.get("token"))
        channel = where.get("channel") or (token and token.channel_id)
        if channel in self.deleted:
            return 404, 10003
        if channel in self.locked:
            return 403, 50083
        if (left := self.limited.get(where.get("channel"), 0) - time.monotonic()) > 0:
            return 429, {"message": "You are being rate limited.", "retry_after": min(left, 0.5), "global": False}
        if where.get("channel") in self.closed:
            return 403, 50001
        return (400, 50083) if channel in self.archived and request.method in ("PATCH", "DELETE") else None

    def _invalid(self, route, request, body):
        if route == "sync":
            faults = list(fake_limits.command_faults(body))
        elif route == "callback":
            faults = list(fake_limits.callback_faults(body))
        elif route in ("followup", "post", "edit") and body:
            check = fake_limits.new_message_faults if request.method == "POST" else fake_limits.message_faults
            faults = list(check(body))
        else:
            return None
        if payloads.HIDDEN in json.dumps(body):
            faults.append((("content",), "names a channel as the cache does, and not as the interaction did"))
        self.refused += faults
        if route != "sync" and (path := self.objection(body.get("data") or body)):
            faults.append((path, "is not allowed"))
        return (400, payloads.invalid_form(faults[0][0], "INVALID", faults[0][1])) if faults else None

    def _unknown(self, request, body):
        self.unhandled.append(f"{request.method} {request.path}")
        return respond({"message": "404: Not Found", "code": 0}, 404)

    def _me(self, request, body):
        return respond(payloads.user(APP_ID, bot=True))

    def _application(self, request, body):
        return respond(self.application)

    def _sync(self, request, body):
        self.commands, self.syncs = body, self.syncs + 1
        return self._synced(request, body)

    def _synced(self, request, body):
        numbered = enumerate(self.commands, payloads.FIRST_COMMAND_ID)
        return respond([{"description": "", **one, "id": str(id_), "application_id": APP_ID} for id_, one in numbered])

    def _emojis(self, request, body):
        return respond({"items": self.emojis})

    def _upload(self, request, body):
        if any(emoji["name"] == body["name"] for emoji in self.emojis):
            taken = payloads.invalid_form(("name",), "APPLICATION_EMOJI_NAME_ALREADY_TAKEN", "That name is taken.")
            return respond(taken, 400)
        self.emojis.append(payloads.emoji(self.snowflake(), body["name"]))
        return respond(self.emojis[-1], 201)

    def _callback(self, request, body):
        id_, kind, end = request.match_info["id"], body["type"], time.perf_counter()
        answered = self._pending.pop(id_, None)
        if answered is None or answered.done():
            if (token := self._tokens.get(request.match_info["token"])) and token.acknowledged:
                return respond({"message": "Interaction has already been acknowledged.", "code": 40060}, 400)
            return respond({"message": "Unknown interaction", "code": 10062}, 404)
        token, data, sent = self._tokens[request.match_info["token"]], body.get("data") or {}, None
        token.acknowledged = True
        if token.picked and token.pressed["id"] in self.messages and kind not in (EDIT, DEFERRED_EDIT):
            # The menu would keep its pick, and the same pick again would send nothing.
            self.refused.append((("type",), "a pick was not answered by an update"))
        if kind in (MESSAGE, DEFERRED_MESSAGE):
            flags = (data.get("flags") or 0) | (LOADING if kind == DEFERRED_MESSAGE else 0)
            sent = self._add({**data, "flags": flags}, token.channel_id, token)
        elif kind in (EDIT, DEFERRED_EDIT):
            sent = self._edit(self.messages.get(token.pressed["id"], token.pressed), data)
        result = {"interaction": {"id": id_, "type": 2}}
        if sent:
            result["interaction"]["response_message_id"] = token.original = sent["id"]
        if kind in (MESSAGE, EDIT):
            result["resource"] = {"type": kind, "message": sent}
        answered.set_result((body, end, sent))
        return respond(result)

    def _followup(self, request, body):
        where, token = request.match_info, self._tokens.get(request.match_info["token"])
        if not (token and token.acknowledged):
            return respond({"message": "Unknown Webhook", "code": 10015}, 404)
        if request.method in ("POST", "PATCH"):
            self.followups.append({**body, **where})
        if "message" in where:
            return self._existing(
                request, token.original if where["message"] == "@original" else where["message"], body
            )
        # A deferral that is still open swallows the first follow-up.
        if (original := self.messages.get(token.original)) and original["flags"] & LOADING:
            return respond(self._edit(original, body))
        return respond(self._add(body, token.channel_id, token))

    def _in_channel(self, request, body):
        where = request.match_info
        if request.method == "POST":
            self.posts.append({**body, **where})
            return respond(self._add(body, where["channel"], None))
        if request.method == "PATCH":
            self.edits.append({**body, **where})
        # A private message is out of the channel's reach.
        return self._existing(request, None if where["message"] in self._readers else where["message"], body)

    def _history(self, request, body):
        channel, before = request.match_info["channel"], int(request.query.get("before", 2**64))
        public = (one for id_, one in reversed(self.messages.items()) if id_ not in self._readers and int(id_) < before)
        return respond([one for one in public if one["channel_id"] == channel][: int(request.query["limit"])])

    def _existing(self, request, id_, body):
        if id_ not in self.messages:
            return respond({"message": "Unknown Message", "code": 10008}, 404)
        if request.method == "DELETE":
            del self.messages[id_]
            return web.Response(status=204)
        return respond(self._edit(self.messages[id_], body) if request.method == "PATCH" else self.messages[id_])

    def _add(self, data, channel_id, token):
        sent = payloads.message(self.snowflake(), data, channel_id)
        self.messages[sent["id"]] = sent
        # A post reopens a thread.
        self.archived.discard(channel_id)
        if token:
            sent["interaction_metadata"] = payloads.metadata(token.interaction, token.user_id)
        if sent["flags"] & EPHEMERAL:
            self._readers[sent["id"]] = token.user_id
        if self._awaited and self._awaited[0](sent):
            self._awaited[1].set_result(sent)
            self._awaited = None
        return sent

    def _edit(self, before, data):
        """No edit changes whether a message is private."""
        data = {**before, **data, "flags": before["flags"] & EPHEMERAL}
        sent = self.messages[before["id"]] = {**before, **payloads.message(before["id"], data, before["channel_id"])}
        return sent
