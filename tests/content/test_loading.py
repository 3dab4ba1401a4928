import gc
import json
import re
import subprocess
import sys

import pytest

from kithway.content import GameError, load_game, load_story
from kithway.errors import KithwayError
from kithway.findings import Place
from tests.content.faults import faults
from tests.games import make_game, png, tmx, write_game

FIELD = tmx(".@.\n###")


def test_every_fault_is_found_in_one_run(tmp_path):
    mei = """\
characters:
  - id: mei
    personality_traits: shy
events:
  - id: festival_fireworks
    prerequisites: {required_stage: frend, not: {dayz: 1}}
  - id: invite
    priority: high
    choices:
      - txt: Come along.
        affinity_change: 5
      - text: Later.
        next_event: festival_firework
        effects: {give_item: {tea: 100}}
"""
    files = {"content/mei.yaml": mei, "content/more.yaml": "- id: invite\n- {id: b, character: you}\n"}
    assert faults(tmp_path, "id: t\nitems: {id: tea}\nview: {width: 5}\ntitel: T\n", files=files) == [
        'game.yaml:3: "width" should be at least 160, not 5',
        'game.yaml:4: unknown key "titel"; did you mean "title"?',
        'content/mei.yaml:3: unknown trait "shy"; check the spelling, or define it',
        'content/mei.yaml:6: unknown stage "frend"; did you mean "FRIEND"?',
        'content/mei.yaml:6: unknown key "dayz"; did you mean "days"?',
        'content/mei.yaml:8: "priority" should be a whole number, not "high"',
        'content/mei.yaml:10: unknown key "txt"; did you mean "text"?',
        'content/mei.yaml:11: "affinity_change" does not belong here; put it under "effects"',
        'content/mei.yaml:13: unknown event "festival_firework"; did you mean "festival_fireworks"?',
        'content/mei.yaml:14: "tea" should be at most 99, not 100',
        'content/more.yaml:1: the event "invite" is already defined at content/mei.yaml:7; '
        "give one of them another id",
        "content/more.yaml:2: the hero is in every event already; name the other character, or nobody",
    ]
    assert gc.isenabled()


def test_a_broken_entry_or_file_is_one_fault_and_not_one_for_each_use(tmp_path):
    game = {
        "collections": [{"id": "junk", "total": 2}],
        "items": [{"id": "top", "category": "junk", "giftable": "perhaps"}],
        "events": [
            {"id": "a", "character": "mei", "prerequisites": {"held_items": ["top", "kite", "ghost"]}}
        ],
    }
    broken = "characters: [{id: mei}]\nitems: [{id: kite, category: junk}\n"
    found = faults(tmp_path, game, files={"content/a.yaml": broken})
    assert [re.search("perhaps|ghost|bracket", fault)[0] for fault in found] == [
        "perhaps",
        "ghost",
        "bracket",
    ]


def test_any_value_of_the_wrong_shape_is_refused_in_plain_words(tmp_path):
    whole = {
        "hero": "you",
        "calendar": {"seasons": ["wet"]},
        "scenes": {},
        "characters": [{"id": "mei", "gifts": {"tea": {"affinity_change": 1}}}],
        "items": [{"id": "tea", "gear": {"slot": "charm"}}],
        "monsters": [{"id": "rat", "name": "Rat", "size": [9, 12], "boss": {"phases": [{"below": 0.5}]}}],
        "events": [
            {
                "id": "a",
                "intro": [{"text": "Hi"}],
                "choices": [{"text": "Go", "effects": {"affinity_change": 1}}],
            }
        ],
    }

    def spoilt(value, wrong):
        yield wrong
        if isinstance(value, dict):
            yield from ({**value, key: part} for key in value for part in spoilt(value[key], wrong))
        elif isinstance(value, list):
            yield from ([part, *value[1:]] for part in spoilt(value[0], wrong))

    messages = []
    for wrong in (None, -1e99, "?", [[]], {"x": {"y": None}}):
        for game in spoilt(whole, wrong):
            try:
                make_game(tmp_path, files={"content/a.json": json.dumps(game)})
            except GameError as error:
                messages += [finding.message for finding in error.findings]
    assert len(messages) > 100
    assert [
        text for text in messages if re.search("Input|pydantic|tuple|dict|instance|cannot be", text)
    ] == []


def test_sections_join_across_files_and_a_setting_is_given_once(tmp_path):
    files = {
        "content/a.yaml": {"items": [{"id": "b"}], "movement": {"jumps": 1}},
        "content/b.json": {"items": {"id": "c"}, "$schema": "x"},
    }
    game = make_game(tmp_path, {"items": [{"id": "a"}], "movement": {"gravity": 900}}, files=files)
    assert list(game.script.items) == ["a", "b", "c"]
    assert (game.rules.movement.jumps, game.rules.movement.gravity) == (1, 900)
    assert faults(tmp_path, "id: t\nmovement: {jumps: 3}") == [
        'content/a.yaml:4: "jumps" is already set at game.yaml:2; keep one of them'
    ]


def test_even_the_games_id_may_be_in_another_file(tmp_path):
    game = make_game(tmp_path, files={"game.yaml": "", "content/a.yaml": "id: mine\ntitle: Mine"})
    assert (game.id, game.script.events) == ("mine", {})


def test_a_profile_is_laid_over_the_settings(tmp_path):
    base = {"relationship": {"stage_thresholds": {"friend_to_close_friend": 300}, "decay": {"grace_days": 1}}}
    profile = "relationship:\n  stage_thresholds: {stranger_to_acquaintance: 5}\n  decay: null\n"
    folder = write_game(tmp_path, base, files={"config/development.yaml": profile})
    development, production = (load_game(folder, name).script.rules for name in ("development", "production"))
    assert development.stage_thresholds.stranger_to_acquaintance == 5
    assert (development.stage_thresholds.friend_to_close_friend, development.decay) == (300, None)
    assert (production.stage_thresholds.stranger_to_acquaintance, production.decay.grace_days) == (30, 1)
    found = faults(
        tmp_path, base, files={"config/production.yaml": "relationship:\n  decay: {grace_days: x}\nitems: []"}
    )
    assert [fault.split(": ")[0] for fault in found] == [
        "config/production.yaml:2",
        "config/production.yaml:3",
    ]


def test_every_shared_story_loads(shared):
    folders = [path.parent for path in (shared / "stories").glob("*/game.yaml")]
    assert [load_game(folder).id for folder in folders] == [folder.name for folder in folders] != []


def test_the_published_sample_event_and_configurations_load_unchanged(shared, tmp_path):
    article = (shared / "sources/relationships.txt").read_text(encoding="utf-8")
    event = next(line for line in article.split("\n") if line.startswith('{ "event_id"'))
    files = {"content/festival.json": event}
    # The article has lost its line breaks, so they are put back before each key.
    for name, flat in re.findall(r"# (config/\w+\.yaml) (.*?)(?= # config/|$)", article, re.MULTILINE):
        text = re.sub(r" (stage_thresholds|event_cooldown_hours):", r"\n  \1:", flat)
        files[name] = re.sub(r" (\w+_to_\w+):", r"\n    \1:", text)
    folder = write_game(
        tmp_path, {"events": [{"id": "festival_fireworks"}, {"id": "festival_encounter"}]}, files=files
    )
    for profile, expected in (("development", (30, 100, 1)), ("production", (50, 150, 24))):
        script = load_game(folder, profile).script
        thresholds = script.rules.stage_thresholds
        assert (thresholds.stranger_to_acquaintance, thresholds.acquaintance_to_friend) == expected[:2]
        assert script.rules.event_cooldown_hours == expected[2]
        assert script.events["summer_festival_choice"].choices[1].effects.affinity_change == -5


def test_gear_and_potions_go_to_the_rules_and_gifts_count_as_events(tmp_path):
    game = make_game(
        tmp_path,
        """
        characters: [{id: mei, gifts: {default: 2}}]
        items: [{id: axe, gear: {slot: weapon, weapon: 4}}, {id: tea, potion: {hp: 5}}]
        events: [{id: thanks, prerequisites: {done_events: "gift:mei:tea"}}]
        """,
    )
    assert (game.rules.gear["axe"].weapon, game.rules.potions["tea"].hp) == (4, 5)
    assert game.place_of("event", "thanks", "prerequisites") == Place("game.yaml", 3)


def test_entries_that_cannot_work_together_are_refused(tmp_path):
    found = faults(
        tmp_path,
        """
        collections: [{id: junk, total: 2}]
        items: [{id: top, category: junk}]
        skills: [{id: tough, passive: {hp: 1}}, {id: call, summon: rat}]
        roles:
          - {id: a, name: A, attack: tough}
          - {id: b, name: B, skills: [call]}
        monsters:
          - {id: rat, name: Rat, drops: {top: 0.5}}
          - {id: king, name: King, boss: {phases: [{below: 0.5, skills: tough}]}}
        """,
    )
    assert [re.match(r"game.yaml:(\d).*(total|passive|summons|collectible)", f).groups() for f in found] == [
        ("1", "total"), ("5", "passive"), ("6", "summons"), ("8", "collectible"), ("9", "passive"),
    ]  # fmt: skip


def test_the_fingerprint_follows_play_and_not_prose_or_layout(tmp_path):
    def fingerprint(folder, text="Hi", gain=1, file="a.yaml", field=FIELD):
        event = {"id": "a", "choices": [{"text": text, "effects": {"affinity_change": gain}}]}
        return make_game(
            tmp_path / folder, maps={"field": field}, files={f"content/{file}": [event]}
        ).fingerprint

    plain = fingerprint("1")
    assert plain == fingerprint("2", text="Hello", file="b.json", field=FIELD.replace("\n", "\r\n\r\n"))
    assert plain != fingerprint("3", gain=2)
    assert plain != fingerprint("4", field=tmx(".@..\n####"))


@pytest.mark.parametrize(
    ("entry", "for_show", "for_play"),
    [
        ("statuses: {id: a, name: A, %s}", "color: '#123456'", "seconds: 9"),
        ("collections: {id: a, %s}", "notification_delay: 1, overflow: queue", "persist: false"),
        ("characters: {id: b}\nevents: {id: a, %s}", "intro: [Hello., b: Again.]", "repeatable: true"),
        ("characters: {id: b}\nevents: {id: a, choices: {text: A, %s}}", "reply: Well.", "leave: true"),
        ("items: {id: a}\ncharacters: {id: b, gifts: {a: {%s}}}", "reply: Thanks.", "set_flag: given"),
    ],
)
def test_an_edit_for_show_keeps_the_fingerprint(tmp_path, entry, for_show, for_play):
    plain, shown, played = (
        make_game(tmp_path, entry % keys).fingerprint for keys in ("", for_show, for_play)
    )
    assert plain == shown != played


def test_the_story_alone_needs_no_maps_or_pictures(tmp_path):
    folder = write_game(tmp_path, {"items": [{"id": "a", "icon": "a.png"}]}, maps={"field": "Not a map."})
    game = load_story(folder)
    assert (list(game.levels), game.layouts, game.script.levels) == (["field"], {}, {"field": "Field"})


def test_loading_imports_no_pygame():
    code = "import sys, kithway.content as c; c.load_game('starter'); sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_finding_the_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_game(tmp_path / "outer/inner")
    (tmp_path / "typed").mkdir()
    (tmp_path / "typed/game.yaml.txt").touch()
    assert load_game("outer/inner/game.yaml").folder == (tmp_path / "outer/inner").resolve()
    for name, advice in (("nowhere", "no such folder"), ("outer", "inner"), ("typed", "game.yaml.txt")):
        with pytest.raises(GameError, match=advice):
            load_game(name)
    assert load_game("starter").title == "Moon Post"
    assert load_game(write_game(tmp_path / "starter").name).title == "Tiny"


def test_a_path_is_found_as_windows_would_find_it(tmp_path):
    icons = [{"id": "a", "icon": r".\Art\cafe" + "\u0301 图.PNG"}]
    game = make_game(tmp_path, {"items": icons}, files={"art/caf\u00e9 图.png": png()})
    assert game.script.items["a"].icon.image == "art/caf\u00e9 图.png"
    assert game.folder / "art/caf\u00e9 图.png" in game.origins.files


@pytest.mark.parametrize(
    ("path", "data", "advice"),
    [
        ("art/ikon.png", png(), 'did you mean "art/icon.png"?'),
        ("arts/icon.png", png(), 'did you mean "art/icon.png"?'),
        ("../game/art/icon.png", png(), "outside the game folder"),
        ("C:\\Users\\me\\icon.png", png(), "outside the game folder"),
        ("art\bicon.png", png(), "made an escape of a backslash"),
        ("art", png(), "is not a file"),
        ("art/icon.png", b"", "is empty"),
        ("art/icon.png", b"<html>", "cannot be read as a picture"),
        ("art/icon.png", png()[:-20], "cut short"),
        ("art/icon.png", png(20_000, 1), "past the limit"),
        ("art/icon.png", b"version https://git-lfs.github.com/spec/v1", "git lfs pull"),
    ],
    ids=range(11),
)
def test_a_bad_picture_is_refused(tmp_path, path, data, advice):
    (fault,) = faults(tmp_path / "game", {"menu": {"background": path}}, files={"art/icon.png": data})
    assert fault.startswith("game.yaml:4: ")
    assert advice in fault


def test_a_sound_or_a_font_must_be_one(tmp_path):
    found = faults(tmp_path, {"font": "a.png", "sounds": {"hit": "a.png"}}, files={"a.png": png()})
    assert ["as a font" in found[0], "as a sound" in found[1]] == [True, True]


def test_an_extension_is_checked_at_load_and_run_only_when_asked_for(tmp_path):
    code = "from pathlib import Path\nfrom . import other\nPath(__file__).with_name('ran').touch()\n"
    code += "Rule = other.VALUE\n"
    games = [
        make_game(
            tmp_path / name,
            {"hooks": "random:Rule"},
            files={"random.py": code, "other.py": f"VALUE = {name}"},
        )
        for name in "12"
    ]
    assert not (tmp_path / "1/ran").exists()
    assert [game.extension("random:Rule") for game in games] == [1, 2]


def test_a_bad_extension_says_where(tmp_path):
    files = {"a.py": "class Rule: ...", "b.py": "\ndef (", "c.py": "\nRule = 1 / 0"}
    found = faults(tmp_path, {"hooks": ["a:Rules", "b:Rule", "no_such_module:Rule"]}, files=files)
    for fault, advice in zip(found, ('did you mean "Rule"', "b.py:2", "no_such_module.py"), strict=True):
        assert advice in fault
    with pytest.raises(KithwayError, match=r"c\.py:2: .*ZeroDivisionError"):
        make_game(tmp_path, {"hooks": "c:Rule"}).extension("c:Rule")


def test_translations(tmp_path):
    po = (
        'msgid ""\nmsgstr "Content-Type: text/plain; charset=CHARSET\\n"\n\n'
        'msgid "Say "\n"\\"hi\\""\nmsgstr "说\\n你好"\n#, fuzzy\nmsgid "Old"\nmsgstr "旧"\n\n'
        '#~ msgid "Gone"\n#~ msgstr "没了"\n\nmsgctxt "kithway"\nmsgid "Quit"\nmsgstr "走了"\n'
    )
    game = make_game(tmp_path, files={"locale/zh_CN.po": po.encode("utf-16"), "locale/zh - Copy.po": "?"})
    assert game.languages == ("en", "zh_CN")
    for asked in ("zh", "zh-cn"):
        tr = game.translator(asked)
        assert [tr.text(text) for text in ('Say "hi"', "Old", "Gone", "Quit")] == [
            "说\n你好",
            "Old",
            "Gone",
            "Quit",
        ]
        assert tr.ui("Quit") == "走了"
    assert game.translator("fr").text('Say "hi"') == 'Say "hi"'


@pytest.mark.parametrize(
    ("entry", "advice"),
    [
        ('msgid "b"\nmsgstr "open', "4: the text must be between straight double quotes"),
        ('msgid "b"\nmsgstr “乙”', "4: the text must be between straight double quotes"),
        ('msgid "b"\nmsgstr "say "hi""', "4: a quote inside a text"),
        ('msgid "b"\nmsgid "c"\nmsgstr "x"', "3: this entry needs"),
        ('msgid "a"\nmsgstr "other"', "3: this text is already translated on line 1"),
    ],
)
def test_a_broken_translation_is_refused_at_its_line(tmp_path, entry, advice):
    (fault,) = faults(tmp_path, files={"locale/zh.po": f'msgid "a"\nmsgstr "甲"\n{entry}\n'})
    assert fault.startswith(f"locale/zh.po:{advice}")


def test_a_slip_in_one_setting_leaves_the_others_in_force(tmp_path):
    game = {
        "saving": {"slots": "many"},
        "currency": "coins",
        "variables": [{"id": "coins"}],
        "characters": [{"id": "mei"}],
        "items": [{"id": "hat"}],
        "shops": [{"id": "stall", "character": "mei", "sells": {"hat": 1}}],
    }
    (fault,) = faults(tmp_path, game)
    assert '"slots"' in fault
