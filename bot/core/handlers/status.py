"""/status and /odds."""

from bot.core.dispatch import handles
from bot.core.records import sight
from bot.core.reports import bystanders, report
from bot.core.result import Result, private_if
from bot.core.session import Session, require_able
from bot.core.views import Forecast, Listing
from bot.requests import play
from bot.rules.character import in_order
from bot.rules.refusal import Refusal


@handles(play.Status)
def status(session: Session, request: play.Status) -> Result:
    if request.target is not None:
        characters = session.find_all(request.target)
        private = session.gm and any(character.npc for character in characters)
    else:
        everyone = in_order(session.roster.all())
        characters = [one for one in everyone if session.gm or sight(one) != "hidden"]
        characters.sort(key=lambda character: character.npc)
        if not characters and not session.roster.unreadable():
            return Result(Listing([], []), "private")
        private = all(sight(character) == "hidden" for character in characters)
    view = report(session, characters, depth="sheet" if len(characters) == 1 else "state", care=len(characters) <= 10)
    return private_if(private, view)


@handles(play.Odds)
def odds(session: Session, request: play.Odds) -> Result:
    character, settings = session.find(request.target), session.table.settings
    private = character.npc or not settings.odds
    if private and not session.gm:
        raise Refusal("npc-figures" if character.npc else "odds-off")
    character.require_settled()
    others = bystanders(session, character.id)
    if request.carer is not None:
        require_able(carer := session.find(request.carer))
        if carer is character:
            raise Refusal("own-carer", name=carer.name)
        if carer.npc and not session.gm:
            raise Refusal("npc-figures")
        private, others = private or carer.npc, [(carer.name, carer.body)]
    if character.role == "extra" or not (character.body.hurt or character.body.urgent):
        return private_if(private, Forecast(character, None))
    return private_if(private, Forecast(character, session.game.system.prognosis(character.body, others, settings)))
