"""What Discord sends, reduced to the fields that discord.py reads."""

APP_ID = "900000000000000001"
JOINED = "2024-01-01T00:00:00+00:00"
OPTION_TYPES = {str: 3, int: 4, bool: 5, float: 10}
MANAGE_SERVER = 1 << 5


def user(id_, bot=False):
    return {"id": str(id_), "username": f"user{id_}", "discriminator": "0", "avatar": None, "bot": bot}


def member(who):
    return {"user": who, "roles": [], "joined_at": JOINED, "flags": 0, "deaf": False, "mute": False}


def channel(guild_id, number):
    place = {"id": str(guild_id + 1000 + number), "guild_id": str(guild_id), "type": 0, "name": f"channel-{number}"}
    return {**place, "position": number, "permission_overwrites": []}


def guild(id_, channels=20, roles=10):
    return {
        "id": str(id_),
        "name": f"guild {id_}",
        "owner_id": "1",
        "unavailable": False,
        "member_count": 50,
        "members": [member(user(APP_ID, bot=True))],
        "channels": [channel(id_, number) for number in range(channels)],
        "roles": [{"id": str(id_ + n), "name": f"role-{n}", "permissions": "0", "position": n} for n in range(roles)],
    }


def message(id_, data):
    return {
        **{"id": str(id_), "channel_id": "1", "type": 20, "author": user(APP_ID, bot=True), "timestamp": JOINED},
        **{key: data.get(key) or [] for key in ("embeds", "components")},
        **{key: [] for key in ("attachments", "mentions", "mention_roles")},
        **dict.fromkeys(("mention_everyone", "pinned", "tts"), False),
        **{"edited_timestamp": None, "content": data.get("content") or "", "flags": data.get("flags") or 0},
    }


def command(name, options, focused=None):
    root, *path = name.split()
    nested = [
        {
            "name": key,
            "type": OPTION_TYPES[type(value)],
            "value": value,
            **({"focused": True} if key == focused else {}),
        }
        for key, value in options.items()
    ]
    for depth, part in enumerate(reversed(path)):
        nested = [{"name": part, "type": 1 + depth, "options": nested}]
    return {"id": "1", "type": 1, "name": root, "options": nested}


def interaction(id_, type_, data, guild_id, user_id, permissions, locale):
    place = channel(guild_id, 0)
    return {
        **{"id": str(id_), "application_id": APP_ID, "type": type_, "token": f"t{id_}", "version": 1, "data": data},
        **{"guild_id": str(guild_id), "channel": place, "channel_id": place["id"], "context": 0},
        "member": {**member(user(user_id)), "permissions": str(permissions)},
        **{"app_permissions": "0", "locale": locale, "guild_locale": locale, "attachment_size_limit": 10 * 2**20},
        **({"message": message(1, {})} if type_ == 3 else {}),
    }
