"""Playing, and the writer's preview."""

import re

import pytest

from tests.server.harbour import SCRIPT, a_save
from tests.server.page.looking import expect, lose_the_answer, option, tab
from tests.server.sites import wait_until

pytestmark = pytest.mark.slow

EMS = """element => {
  const range = new Range();
  range.selectNodeContents(element);
  return range.getBoundingClientRect().width / parseFloat(getComputedStyle(element).fontSize);
}"""


def test_a_guest_plays_a_chain_to_a_new_stage_and_text_stays_text(visit):
    page = visit()
    bar, lines = page.locator("#affinity"), page.locator(".timeline b")
    expect(page.locator("#stage")).to_have_text("Stranger")
    expect(lines).to_have_count(0)
    option(page, "Hello").click()
    expect(option(page, "Offer tea")).to_have_attribute("aria-disabled", "true")
    option(page, "Wave").click()
    expect(bar).to_have_attribute("aria-valuetext", "20/30")
    expect(page.locator("#said")).to_contain_text("So you remember me.")

    page.reload()
    option(page, "Gladly").click()
    expect(page.locator("#stage")).to_have_text("Acquaintance")
    expect(bar).to_have_attribute("aria-valuenow", "45")
    expect(lines).to_have_text([SCRIPT, "Acquaintance"])
    expect(page.locator(".person")).to_have_count(3)
    assert page.locator("main script, .timeline img").count() == 0
    assert page.evaluate("window.hacked") is None


def test_a_double_click_or_a_retry_applies_once(visit):
    page = visit()
    bar = page.locator("#affinity")
    option(page, "Nod").click()
    option(page, "Nod back").dblclick()
    expect(bar).to_have_attribute("aria-valuetext", "1/30")

    lose_the_answer(page, "**/execute")
    option(page, "Nod").click()
    option(page, "Nod back").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    option(page, "Nod back").click()
    expect(bar).to_have_attribute("aria-valuetext", "2/30")

    # A slow double click, whose second half lands on the follow-up's choice.
    option(page, "Hello").click()
    option(page, "Wave").click()
    option(page, "Gladly").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.reload()
    expect(option(page, "Gladly")).to_be_visible()
    expect(bar).to_have_attribute("aria-valuetext", "22/30")


def test_it_is_played_by_keyboard_in_chinese_on_a_phone(visit):
    page = visit(as_guest=False, font=True, locale="zh-CN", viewport={"width": 320, "height": 640})

    def tab_to_and_press(target):
        expect(target).to_be_visible()
        for _ in range(20):
            if target.evaluate("element => element === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    tab_to_and_press(page.get_by_role("button", name="以游客身份开始"))
    tab_to_and_press(option(page, "你好"))
    for name in ("挥手", "Gladly"):
        expect(option(page, name)).to_be_focused()
        page.keyboard.press("Enter")
    expect(page.locator("#stage")).to_have_text("相识")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    # Two characters are two ems wide, and two boxes are not. It holds on a system with no Chinese font too.
    for words in (
        page.get_by_role("button", name="中文", exact=True),
        page.get_by_role("heading", name="海港"),
    ):
        wait_until(lambda words=words: round(words.evaluate(EMS), 1) == 2)
    tab_to_and_press(page.get_by_role("button", name="English"))
    expect(page.locator("h1")).to_have_text("Harbour")


def test_a_guest_registers_and_finds_their_saves_from_another_browser(visit, address, whole_game):
    page = visit()
    for revision, condition in enumerate(({"If-None-Match": "*"}, {"If-Match": '"1"'})):
        body = a_save(whole_game, 3600 * revision).encode()
        assert page.request.put(f"{address}/api/saves/2", data=body, headers=condition).ok
    page.get_by_role("link", name="Guest").click()
    for window, way in ((page, "Register"), (page := visit(as_guest=False), "Sign in")):
        window.get_by_label("User name").fill("<b>林</b>")
        window.get_by_label("Password").fill("long enough")
        window.get_by_role("button", name=way).click()
        expect(window.get_by_role("link", name="<b>林</b>")).to_be_visible()

    page.get_by_role("link", name="Cloud saves").click()
    expect(page.locator(".newest")).to_contain_text("0:01 played")
    page.get_by_role("button", name="Delete").click()
    page.get_by_text("Earlier revisions: 2").click()
    page.get_by_role("button", name="Restore").last.click()
    expect(page.locator(".newest")).to_contain_text(re.compile("0:00 played.*Revision 3"))


def test_a_writer_sees_why_an_event_is_locked_and_opens_it(visit):
    page = visit()
    expect(page.locator("#locked")).to_contain_text("Clear Pier")
    expect(page.locator("#graph .node.locked")).to_contain_text(["The storm"])
    expect(page.locator("#graph path.follows")).to_have_count(1)
    page.get_by_label("Pier").click()
    expect(page.locator("#locked")).not_to_contain_text("Clear Pier")
    page.get_by_text("Flags").click()
    page.get_by_label("storm", exact=True).click()
    expect(option(page, "The storm")).to_be_visible()
    page.get_by_role("button", name="A day on").click()
    expect(page.locator("#today")).to_contain_text("day 2")
    page.get_by_role("button", name="Start again").click()
    expect(option(page, "The storm")).to_have_count(0)


USING_THE_COMPONENTS = """
document.body.innerHTML = `<p id="relationship-stage"></p><progress id="affinity-progress"></progress>
  <p id="intro"></p><div id="dialogue-choices"></div><div id="relationship-timeline"></div>`;
RelationshipStatusComponent.prototype.getNextStageThreshold = (stage) => [30, 100][stage];
DialogueSystem.prototype.loadEventData = async (id) => (await fetch(`/api/events/${id}`)).json();
DialogueSystem.prototype.showDialogue = (text) => (document.getElementById("intro").textContent = text);
RelationshipHistory.prototype.formatDate = (date) => new Date(date).getUTCFullYear();
const dialogue = new DialogueSystem();
dialogue.relationshipComponent = new RelationshipStatusComponent("you", "mei");
await dialogue.relationshipComponent.loadRelationshipData();
await dialogue.startEvent("hello");
window.past = new RelationshipHistory("you", "mei");
"""


def test_other_peoples_browser_components_work_as_they_are_written(shared, visit):
    """They call four methods that they do not define, which are supplied here."""
    text = (shared / "sources/relationships.txt").read_text(encoding="utf-8")
    classes = re.findall(r"^class \w+ \{ constructor.*", text, re.MULTILINE)
    assert len(classes) == 3
    # Each was flattened to one line, so its comments have lost their ends.
    source = re.sub(r"// \S+", "", "\n".join(classes))
    page = visit()
    page.evaluate(f"async () => {{ {source} {USING_THE_COMPONENTS} }}")
    expect(page.locator("#relationship-stage")).to_have_text("陌生人")
    page.get_by_role("button", name="Wave").click()
    expect(page.locator("#intro")).to_have_text("Walk with me?")
    page.get_by_role("button", name="Gladly").click()
    expect(page.locator("#relationship-stage")).to_have_text("相识")
    expect(page.locator("#affinity-progress")).to_have_js_property("value", 45)
    # This component writes authors' text as markup. What the page's policy then blocks is no fault of ours.
    page.route("**/history", lambda route: route.fulfill(json=route.fetch().json()[1:]))
    page.evaluate("past.loadHistory()")
    expect(page.locator(".timeline-event")).to_have_text(re.compile(r"20\d\d\s+Acquaintance\s+Mei: now"))


def test_a_writer_sets_a_variable_and_the_bag_shows_it(visit):
    page = visit()
    expect(page.locator("#today")).to_contain_text("Coins 5")
    page.fill("#variable-coins", "99")
    page.press("#variable-coins", "Enter")
    expect(page.locator("#today")).to_contain_text("Coins 50")
    expect(page.locator("#today")).not_to_contain_text("trust")


def test_a_reload_keeps_the_character_and_a_played_topic_is_no_longer_new(visit):
    page = visit()
    page.locator(".person", has_text="Tao").click()
    expect(option(page, "Once")).to_be_visible()
    page.reload()
    expect(page.locator("#talk h2")).to_have_text("Tao")
    expect(option(page, "Nod")).to_contain_text("New")
    option(page, "Nod").click()
    option(page, "Nod back").click()
    expect(option(page, "Nod")).to_have_text("Nod")


def test_on_a_phone_the_bar_agrees_with_its_label_in_view_and_the_account_tab_is_whole(visit):
    page = visit(viewport={"width": 320, "height": 400})
    assert tab(page, "Guest").evaluate("link => link.scrollWidth <= link.clientWidth")
    for name in ("Hello", "Wave", "Gladly"):
        option(page, name).click()
    bar = page.locator("#affinity")
    expect(page.locator(".score")).to_have_text("Affinity 45/100")
    assert bar.evaluate("bar => bar.firstChild.style.width") == "45%"
    expect(page.locator("#talk h2")).not_to_be_in_viewport()
    expect(bar).to_be_in_viewport(ratio=1)


def test_the_preview_shows_scenes_between_others_cooldowns_and_why_the_clock_waits(visit):
    page = visit()
    page.locator(".person", has_text="Tao").click()
    expect(page.locator("#locked")).to_contain_text(re.compile("A quarrel · Mei.*Tao"))
    # The quarrel needs a flag that only a walk with Mei gives.
    expect(page.locator("#graph .drawing .node")).to_contain_text(["A walkMei"])
    page.locator(".person").first.click()
    for name in ("Chat", "Go on"):
        option(page, name).click()
    expect(page.locator("#locked")).to_contain_text(re.compile(r"Chat.*Again in \d+ h"))
    for name in ("Hello", "Wave"):
        option(page, name).click()
    expect(page.locator("#desk")).to_contain_text("The clock waits")


def test_a_server_without_outings_says_why_levels_cannot_be_played(visit):
    expect(visit().locator("#outings")).to_contain_text("this server does not host")
