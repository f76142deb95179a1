"""/scene."""

from typing import Annotated

from bot.requests.base import MaybeTargets, Request, Suggest, Targets, Text

SceneName = Annotated[Text | None, Suggest("scene")]


class Open(Request):
    command = "scene open"
    gm_only = True
    help_page = "gm"

    target: MaybeTargets = None
    name: SceneName = None


class Add(Request):
    command = "scene add"

    target: Targets


class Close(Request):
    command = "scene close"
    gm_only = True
    help_page = "gm"

    name: SceneName = None


class ListScenes(Request):
    command = "scene list"
    private = True
    lane = "read"
