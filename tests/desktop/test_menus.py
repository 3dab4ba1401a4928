"""What each menu does."""

import pytest

from kithway.desktop.screens.talking.typewriter import Typewriter
from kithway.desktop.session import Session, new_playthrough
from kithway.world.objects.story.npc import Npc

DEVICES = ["keys", "mouse", "pad"]


@pytest.fixture
def talking(player):
    player.use(Npc)
    player.hear_out()
    return player


def test_topics_then_each_speaker_in_turn_then_the_choices(talking):
    assert talking.keys_on_page() == [("topic", "hello"), ("topic", "farewell"), "gifts", "leave"]
    talking.choose(("topic", "hello"))
    speakers = []
    for _ in range(3):
        speakers.append(talking.texts())
        talking.tap("key:return", "key:w")
    assert speakers == ["Mei", "Tao", ""]
    assert talking.keys_on_page() == []
    talking.wait(60)
    assert talking.keys_on_page() == [0, 1, 3], "a choice behind a flag is hidden"
    assert "Needs Rope ×1" in talking.texts()
    talking.choose(1)
    assert talking.play.story.times_done("hello") == 0


def test_a_press_that_hurries_the_last_line_twice_picks_no_answer(talking):
    talking.choose(("topic", "hello"))
    talking.tap(*["key:return"] * 10)
    assert (talking.keys_on_page(), talking.play.story.times_done("hello")) == ([0, 1, 3], 0)


def test_two_presses_in_one_frame_skip_no_line(talking):
    talking.choose(("topic", "hello"))
    talking.tap("key:return")
    for _ in range(2):
        talking.hold("key:return")
        talking.release("key:return")
    talking.wait()
    assert talking.texts() == "Tao"


def test_a_follow_up_must_be_answered_even_after_a_load_and_is_typed_anew_each_time(talking):
    talking.choose(("topic", "hello"))
    talking.hear_out()
    talking.choose(3)
    for _ in range(2):
        talking.hear_out()
        talking.choose(1)
        assert talking.keys_on_page() == []
    talking.hear_out()
    talking.tap("pad:b")
    talking.pause()
    talking.choose("world_map")
    assert talking.said == ["Finish the conversation first."] * 2
    talking.choose("quit", "continue")
    talking.hear_out()
    assert (talking.menu, talking.keys_on_page()) == ("DialogueBox", [0, 1])


def test_a_gift(talking):
    talking.choose("gifts", ("gift", "tea"))
    talking.hear_out()
    assert (talking.play.story.held("tea"), talking.play.story.standing("mei").affinity) == (0, 5)
    assert "gifts" not in talking.keys_on_page()


def test_a_long_speech_comes_in_pages_and_none_of_it_is_lost():
    words = [f"word{number}" for number in range(10)]
    typewriter, pages = Typewriter(), []
    typewriter.fit(" ".join(words), str.split, 4)
    while True:
        typewriter.advance(0.05)
        assert 0 < typewriter.shown < len(typewriter.page)
        typewriter.hurry()
        pages.append(typewriter.page.split())
        if not typewriter.hurry():
            break
    assert pages == [words[:4], words[4:8], words[8:]]


@pytest.mark.parametrize("device", DEVICES)
def test_the_bag(sit_down, device):
    player = sit_down(device=device)
    player.new_game()
    player.travel("field")
    player.fight()
    play = player.play
    assert (play.hero.level, play.hero.skill_points, play.hero.attribute_points) == (2, 1, 3)
    play.world.hero.hp = 10
    player.pause()
    player.choose("bag", ("entry", "soup"))
    assert (play.world.hero.hp, play.story.held("soup")) == (40, 1)

    player.choose(("tab", 1))
    player.move_to(("entry", "sword"))
    assert {"Weapon damage +8", "Speed -5%"} <= set(player.texts().splitlines())
    player.choose(("entry", "sword"))
    assert play.hero.worn == {"weapon": "sword"}
    player.choose(("entry", "sword"))
    assert play.hero.worn == {}

    player.choose(("tab", 2), ("entry", "hide"))
    player.tap("key:return")
    assert play.hero.stats.defence == 3

    player.choose(("tab", 3), ("entry", "strength"), ("entry", "strength"))
    assert (play.state.career.trained, play.hero.attribute_points) == ({"strength": 2}, 1)


def test_a_skill_is_moved_to_another_key(player):
    player.tap("key:b", "key:e", "key:e", "key:return", "key:down", "key:right", "key:return")
    assert player.play.hero.slots.index("dart") > 0


def test_the_potion_keys(player):
    player.play.world.hero.hp = 10
    player.tap("key:1", "key:2")
    assert (player.play.world.hero.hp, player.said) == (40, ["You have no such potion."])


def test_the_codex_tells_the_story_of_a_find_and_only_the_hint_of_the_rest(player):
    player.play.story.give("marble")
    player.tap("key:c")
    assert {"Junk  1/2", "Marble", "Green and chipped."} <= set(player.texts().splitlines())
    player.tap("key:right")
    assert "Try the pond." in player.texts()
    assert "Carp" not in player.texts()


def test_the_journal(player):
    player.play.story.choose("hello", 0, "mei")
    player.tap("key:l")
    assert {"Next stage: Friend", "60 more affinity", "storm", "We met"} <= set(player.texts().splitlines())
    player.tap("key:e")
    assert player.texts().index("Mei: now Acquaintance") < player.texts().index("Mei: We met")
    player.tap("key:e")
    assert "A known face\nGet to know someone.\nEarned" in player.texts()


@pytest.mark.parametrize("device", DEVICES)
def test_settings_take_effect_at_once_and_last(sit_down, device):
    player = sit_down(device=device)
    player.choose("settings", "text_size", "calm", "language", "full_screen", "full_screen", "damage_taken")
    player.move_to("music_volume")
    if device == "mouse":
        player.click((player.page.focused.box.right - 30, player.page.focused.box.centery))
    else:
        player.tap(*["key:right" if device == "keys" else "pad:dpright"] * 8)
    assert "设置" in player.texts()

    player = sit_down()
    shell = player.shell
    assert "新游戏" in player.texts()
    assert (shell.easel.text.scale, shell.easel.calm, shell.audio.music_volume) == (1.15, True, 1)
    player.new_game()
    assert player.play.state.damage_taken == 1.5


def test_a_language_that_is_given_for_one_run_is_not_kept(sit_down):
    player = sit_down(language="zh")
    player.choose("settings", "calm")
    assert "设置" in player.texts()
    assert "New game" in sit_down().texts()


@pytest.mark.parametrize(
    ("tab", "device", "old", "new"), [(1, "keys", "key:space", "key:return"), (2, "pad", "pad:a", "pad:b")]
)
def test_a_rebound_button_works_after_a_restart_and_the_old_one_does_not(sit_down, tab, device, old, new):
    player = sit_down(device=device)
    player.choose("settings", ("tab", tab), (device, "jump", 0))
    player.tap(new)
    assert player.menu == "Options"

    player = sit_down()
    player.new_game()
    player.wait(5)
    for button, leaves_the_ground in ((old, False), (new, True)):
        player.tap(button)
        assert player.play.world.hero.body.grounded != leaves_the_ground

    player.pause()
    player.choose("settings", ("tab", tab), "defaults")
    assert old in player.shell.settings.bindings["jump"]


def test_listening_for_a_button_ends_with_escape_or_by_itself(sit_down):
    player = sit_down()
    before = player.shell.settings
    player.choose("settings", ("tab", 1), ("keys", "jump", 0))
    player.tap("key:escape")
    player.choose(("tab", 2), ("pad", "jump", 0))
    player.tap("key:x")
    assert player.menu == "Listening"
    player.wait(301)
    assert (player.menu, player.shell.settings) == ("Options", before)


def test_pause_keeps_its_last_button(sit_down):
    player = sit_down(device="pad")
    before = player.shell.settings
    player.choose("settings", ("tab", 2), ("pad", "jump", 1))
    player.tap("pad:start")
    assert (player.menu, player.shell.settings) == ("Options", before)
    assert "only button for Pause" in player.said[-1]


def test_a_chosen_language_that_the_game_has_dropped_gives_way(sit_down):
    sit_down().shell.change_settings(language="de")
    assert sit_down().shell.easel.tr.language == "en"


@pytest.mark.parametrize("device", DEVICES)
def test_the_sandboxs_tools(sit_down, tale, device):
    player = sit_down(device=device)
    player.shell.begin(Session(new_playthrough(tale, "knight", mode="sandbox")))
    player.wait(10)
    world, screen = player.play.world, player.shell.screen
    player.tap("pad:rightx-" if device == "pad" else "key:c")
    player.choose("hurt")
    assert (world.hero.hp, list(screen.log)[-1][1]) == (90, "−10")
    player.choose("heal", "level_up", "gear", ("pick", "sword"), "spawn", ("pick", "ogre"), "hit_boxes")
    assert (player.play.hero.level, player.play.hero.worn, screen.view.hit_boxes) == (
        2,
        {"weapon": "sword"},
        True,
    )
    player.choose("own_status", ("pick", "poison"), "their_status", ("pick", "poison"))
    assert [len(fighter.statuses) for fighter in (world.hero, *world.state.monsters)] == [1, 1, 1]
    player.look()

    clock = world.clock
    player.choose("step", "step")
    player.tap("key:escape")
    player.wait(30)
    assert (player.menu, world.clock) == (None, clock + 2)


def test_a_click_on_a_tool_is_not_an_attack(sit_down, tale):
    player = sit_down()
    player.shell.begin(Session(new_playthrough(tale, "knight", mode="sandbox")))
    player.wait(10)
    player.tap("key:c")
    player.move_to("level_up")
    spot = player.page.focused.box.center
    player.tap("key:escape")
    player.click(spot)
    assert (player.play.hero.level, player.play.world.hero.cast) == (2, None)
    player.click((640, 300))
    assert player.play.world.hero.cast is not None
    player.wait(60)

    player.tap("key:c")
    player.choose("step")
    spot = player.page.focused.box.center
    player.tap("key:escape")
    player.click(spot)
    assert player.play.world.hero.cast is None
    player.tap("key:j")
    player.click(spot)
    assert player.play.world.hero.cast is not None, "a key pressed while frozen counts in the next tick"
