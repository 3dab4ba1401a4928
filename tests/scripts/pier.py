"""A small game with one scene that has variables, branches, a detour and staging."""

from tests.games import make_game, obj, tmx

GAME = {
    "format": 2,
    "variables": [{"id": "coins", "name": "Coins", "start": 12}],
    "items": [{"id": "tea", "name": "Tea"}],
    "characters": [{"id": "mei", "name": "Mei"}, {"id": "tao", "name": "Tao"}],
}

SCENE = """\
title: hello
character: mei
name: The fare
---
<<declare $mood = "plain">>
<<walk mei to pier>>
Mei: You came back. #mood:shy
<<give tea>>
<<emote you ! nowait>>
You: With {$coins} coins.
-> I said I would.
    <<affinity mei 30>>
-> Here, for the fare. <<if $coins >= 5>>
    <<spend coins 5>>
    <<set $mood to "glad">>
    Mei: That leaves you {$coins}.
    <<detour tide>>
    <<affinity mei 40>>
    <<milestone mei first_meaningful_interaction>>
    Mei: Will you come again?
-> Buy the boat.
    <<spend coins 500>>
<<set $met to true>>
-> Tomorrow.
    <<walk you to mei>>
    <<set $coins += 1>>
-> Perhaps.
<<if $mood == "glad">>
    Mei: Good.
<<endif>>
<<fade out>>
===
title: tide
---
<<camera pier 0.2>>
<<once>>
    The tide is out.
    <<give coins 2>>
<<endonce>>
===
"""

PICTURE = """
..@.m...p.......................
################################
"""


def pier(folder, scene=SCENE, game=None, *extra, files=None, **legend):
    legend = {"m": obj("Npc", "mei"), "p": obj("", "pier"), **legend}
    files = {"content/mei.yarn": scene, **(files or {})}
    return make_game(
        folder, GAME | (game or {}), maps={"quay": tmx(PICTURE, *extra, sky=14, **legend)}, files=files
    )


def outcome(story):
    """All that the scene could change."""
    standing = story.standing("mei")
    state = story.state
    return {
        "coins": story.variable("coins"),
        "tea": story.held("tea"),
        "friendship": (standing.affinity, int(standing.stage)),
        "flags": state.flags,
        "done": state.done,
        "pending": state.pending,
    }


PAID = {
    "coins": 10,
    "tea": 1,
    "friendship": (40, 1),
    "flags": ["met"],
    "done": {"hello": 1},
    "pending": None,
}
"""After the options "Here, for the fare." and "Tomorrow."."""
