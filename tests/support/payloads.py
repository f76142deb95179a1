"""What Discord sends, reduced to the fields that discord.py reads."""

from typing import NamedTuple

APP_ID = "900000000000000001"
JOINED = "2024-01-01T00:00:00+00:00"
MANAGE_SERVER = 1 << 5
CONNECT = 1 << 20
# View Channel, Send Messages (in threads too), Embed Links, Attach Files, Read Message History and Connect.
INVITED = 274878024704 | CONNECT
# Two of a server's channels: one that the bot cannot view, and the text chat of a voice channel.
CLOSED, UNSEEN, VOICE = 17, 18, 19
HIDDEN = "___hidden___"
EPHEMERAL, LOADING = 1 << 6, 1 << 7
# As long as real ids, which count against a message's size.
FIRST_COMMAND_ID = 1400000000000000001


class Role(NamedTuple):
    """The value of a role option."""

    id: int
    mentionable: bool = True


class User(NamedTuple):
    """The value of a user option."""

    id: int


class Attachment(NamedTuple):
    """The value of a file option."""

    filename: str
    size: int
    url: str
    id: int = 1


OPTION_TYPES = {str: 3, int: 4, bool: 5, User: 6, Role: 8, float: 10, Attachment: 11}


def role(id_, mentionable=True):
    return {"id": str(id_), "name": f"role-{id_}", "permissions": "0", "position": 0, "mentionable": mentionable}


def user(id_, bot=False):
    return {"id": str(id_), "username": f"user{id_}", "discriminator": "0", "avatar": None, "bot": bot}


def application():
    about = {"id": APP_ID, "name": "fake", "description": "", "icon": None, "verify_key": "", "flags": 0}
    return {**about, "bot_public": True, "bot_require_code_grant": False, "owner": user(1)}


def emoji(id_, name):
    traits = {"require_colons": True, "managed": False, "animated": False, "available": True}
    return {"id": str(id_), "name": name, "roles": [], "user": user(APP_ID, bot=True), **traits}


def invalid_form(path, code, reason):
    errors = {"_errors": [{"code": code, "message": reason}]}
    for key in reversed(path):
        errors = {key: errors}
    return {"message": "Invalid Form Body", "code": 50035, "errors": errors}


def member(who):
    return {"user": who, "roles": [], "joined_at": JOINED, "flags": 0, "deaf": False, "mute": False}


def channel(guild_id, number):
    place = {"id": str(guild_id + 1000 + number), "guild_id": str(guild_id), "type": 0, "name": f"channel-{number}"}
    if number == VOICE:
        place |= {"type": 2, "bitrate": 64000, "user_limit": 0}
    # The role @everyone has the server's id, and 1024 is the permission to view a channel.
    closed = [{"id": str(guild_id), "type": 0, "allow": "0", "deny": "1024"}] * (number == CLOSED)
    return {**place, "position": number, "permission_overwrites": closed}


def announced(guild_id, number):
    """As the gateway tells of it. Only an interaction gives the name of a channel that the bot cannot view."""
    return channel(guild_id, number) | ({"name": HIDDEN} if number == UNSEEN else {})


def place(guild_id, room=0, thread=None, private=False):
    """A channel, or its thread of that number."""
    parent = channel(guild_id, room)
    if thread is None:
        return parent
    state = {"archived": False, "locked": False, "auto_archive_duration": 1440, "archive_timestamp": JOINED}
    return {
        **{"id": str(int(parent["id"]) + 1000 * (thread + 1)), "guild_id": str(guild_id), "parent_id": parent["id"]},
        **{"type": 12 if private else 11, "name": f"thread-{thread}", "thread_metadata": state},
        **{"owner_id": "1", "message_count": 0, "member_count": 1},
    }


def metadata(interaction_id, user_id):
    return {"id": str(interaction_id), "type": 2, "user": user(user_id), "authorizing_integration_owners": {}}


def guild(id_, channels=20, roles=10, features=()):
    return {
        "id": str(id_),
        "name": f"guild {id_}",
        "owner_id": "1",
        "unavailable": False,
        "member_count": 50,
        "features": list(features),
        "members": [member(user(APP_ID, bot=True))],
        "channels": [announced(id_, number) for number in range(channels)],
        "roles": [role(id_ + number) for number in range(roles)],
    }


def message(id_, data, channel_id="1"):
    return {
        **{"id": str(id_), "channel_id": channel_id, "type": 20, "timestamp": JOINED},
        "author": user(APP_ID, bot=True),
        **{key: data.get(key) or [] for key in ("embeds", "components")},
        "attachments": [{"size": 1, "url": "", "proxy_url": "", **one} for one in data.get("attachments") or []],
        **{key: [] for key in ("mentions", "mention_roles")},
        **dict.fromkeys(("mention_everyone", "pinned", "tts"), False),
        **{"edited_timestamp": None, "content": data.get("content") or "", "flags": data.get("flags") or 0},
    }


def command(name, options, focused=None):
    root, *path = name.split()
    nested = [
        {
            "name": key,
            "type": OPTION_TYPES[type(value)],
            "value": str(value.id) if isinstance(value, User | Role | Attachment) else value,
            **({"focused": True} if key == focused else {}),
        }
        for key, value in options.items()
    ]
    for depth, part in enumerate(reversed(path)):
        nested = [{"name": part, "type": 1 + depth, "options": nested}]
    roles = {str(value.id): role(*value) for value in options.values() if isinstance(value, Role)}
    files = {
        str(one.id): {**one._asdict(), "proxy_url": one.url} for one in options.values() if isinstance(one, Attachment)
    }
    users = {str(value.id): user(value.id) for value in options.values() if isinstance(value, User)}
    resolved = {"users": users, "roles": roles, "attachments": files}
    return {"id": "1", "type": 1, "name": root, "options": nested, "resolved": resolved}


def submission(form, answers):
    """By each input's custom_id: a text, or a menu's list of values. An input left out keeps its default."""

    def filled(part):
        if "component" in part:
            return {"type": part["type"], "component": filled(part["component"])}
        if "components" in part:
            return {"type": part["type"], "components": list(map(filled, part["components"]))}
        if "custom_id" not in part:
            return {"type": part["type"]}
        chosen = [option["value"] for option in part.get("options", []) if option.get("default")]
        key, default = ("value", part.get("value") or "") if part["type"] == 4 else ("values", chosen)
        return {"type": part["type"], "custom_id": part["custom_id"], key: left.pop(part["custom_id"], default)}

    left = dict(answers)
    data = {"custom_id": form["custom_id"], "components": list(map(filled, form["components"]))}
    assert not left, f"the form has no such input: {list(left)}"
    return data


def interaction(
    id_,
    type_,
    data,
    guild_id,
    user_id,
    permissions,
    locale,
    *,
    on=None,
    room=0,
    thread=None,
    private=False,
    roles=(),
    app_permissions=INVITED,
    features=(),
    guild_locale="en-US",
    file_limit=10 * 2**20,
):
    """Only a server with the COMMUNITY feature can set its `guild_locale`."""
    here = place(guild_id, room, thread, private)
    on = on or (message(1, {}, here["id"]) if type_ == 3 else None)
    return {
        **{"id": str(id_), "application_id": APP_ID, "type": type_, "token": f"t{id_}", "version": 1, "data": data},
        **{"guild_id": str(guild_id), "channel": here, "channel_id": here["id"], "context": 0},
        "guild": {"id": str(guild_id), "locale": guild_locale, "features": list(features)},
        "member": {**member(user(user_id)), "permissions": str(permissions), "roles": list(map(str, roles))},
        **{"app_permissions": str(app_permissions), "attachment_size_limit": file_limit},
        **{"locale": locale, "guild_locale": guild_locale},
        **({"message": on} if on else {}),
    }
