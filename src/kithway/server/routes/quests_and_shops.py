"""Quests and shops."""

import json
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from kithway.schema import MAX_COUNT, Id
from kithway.server.routes import shapes, views
from kithway.server.routes.calls import Call, IdempotencyKey, PlayerRoute
from kithway.server.routes.problems import may_refuse
from kithway.server.storage.stories import AccountStory, Done
from kithway.story import Story
from kithway.story.quests import QuestStatus
from kithway.story.shops import Shop
from kithway.story.trading import TradeOffer, offers_in, shops_of, trade

router = APIRouter(prefix="/api", tags=["quests and shops"], route_class=PlayerRoute)


class QuestAnswer(shapes.Named):
    description: str
    main: bool
    done: bool
    steps_done: list[str]
    step: str | None
    """What to do next, with its count if it has one. Null once the quest is done."""
    character_id: str | None
    """Whom that step concerns."""
    level_id: str | None


class WareAnswer(shapes.Named):
    price: int
    held: int
    most: int
    """How many could be bought or sold at once now."""
    left: int | None
    """Null for a ware that never runs out."""
    reasons: list[shapes.Reason]
    """Why not even one."""


class ShopAnswer(shapes.Named):
    character_id: str
    currency: shapes.Named
    money: int
    sells: list[WareAnswer]
    buys: list[WareAnswer]


class Order(shapes.Question):
    item: Id
    count: Annotated[int, Field(ge=1, le=MAX_COUNT), shapes.IsNumber] = 1


class Receipt(shapes.Answer):
    shop: ShopAnswer
    notes: list[str]
    """What changed, worded for the player."""


@router.get("/quests", response_model=list[QuestAnswer])
def list_quests(call: Call) -> Response:
    """Those that have started: the unfinished first, and among them the main ones."""
    story = call.host.stories.read(call.bearer).story
    return call.answer([_quest(call, status) for status in story.quests()])


@router.get("/shops", response_model=list[ShopAnswer])
def list_shops(call: Call) -> Response:
    """Those that are open."""
    story = call.host.stories.read(call.bearer).story
    keepers = dict.fromkeys(shop.character for shop in story.script.shops.values())
    return call.answer([_shop(call, story, shop) for keeper in keepers for shop in shops_of(story, keeper)])


@router.post("/shops/{id}/buy", response_model=Receipt, responses=may_refuse(404, 409))
def buy(call: Call, id: str, asked: Order, key: IdempotencyKey = None) -> Response:
    """All of them or none."""
    return _trade(call, id, asked, key, is_purchase=True)


@router.post("/shops/{id}/sell", response_model=Receipt, responses=may_refuse(404, 409))
def sell(call: Call, id: str, asked: Order, key: IdempotencyKey = None) -> Response:
    """All of them or none."""
    return _trade(call, id, asked, key, is_purchase=False)


def _trade(call: Call, shop: str, asked: Order, key: str | None, *, is_purchase: bool) -> Response:
    def change(account: AccountStory) -> Done:
        story = account.story
        happenings = trade(story, shop, asked.item, asked.count, is_purchase=is_purchase)
        notes = [note for note in map(call.wording.happening, happenings) if note]
        receipt = Receipt(shop=_shop(call, story, story.script.shops[shop]), notes=notes)
        request = json.dumps(
            {"buy" if is_purchase else "sell": asked.item, "count": asked.count, "shop": shop}
        )
        return Done(request, receipt.model_dump_json(by_alias=True))

    return call.respond(call.host.stories.change(call.bearer, change, key and f"trade {key}"))


def _quest(call: Call, status: QuestStatus) -> QuestAnswer:
    quest, step, text = status.quest, status.step, call.translator.text
    return QuestAnswer(
        id=quest.id,
        name=call.wording.quest(quest.id),
        description=text(quest.description),
        main=quest.main,
        done=step is None,
        steps_done=[text(each.text) for each in quest.steps[: status.steps_done]],
        step=call.wording.quest_step(status) if step else None,
        character_id=step.character if step else None,
        level_id=step.level if step else None,
    )


def _shop(call: Call, story: Story, shop: Shop) -> ShopAnswer:
    def ware(offer: TradeOffer) -> WareAnswer:
        item = offer.deal.item
        return WareAnswer(
            id=item,
            name=call.wording.item(item),
            price=offer.deal.price,
            held=story.held(item),
            most=offer.most,
            left=offer.left,
            reasons=views.reasons(call.wording, offer.unmet, story.script.pair(shop.character)),
        )

    offers, currency = offers_in(story, shop.id), story.script.currency or ""
    return ShopAnswer(
        id=shop.id,
        name=call.wording.shop(shop.id),
        character_id=shop.character,
        currency=shapes.Named(id=currency, name=call.wording.variable(currency)),
        money=story.variable(currency),
        sells=[ware(offer) for offer in offers if offer.deal.is_purchase],
        buys=[ware(offer) for offer in offers if not offer.deal.is_purchase],
    )
