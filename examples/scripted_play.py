"""Plays a game from a program, with no window: walks, talks, saves, and replays what it did.

python examples/scripted_play.py
"""

import json

from kithway.content import load_game
from kithway.play import Choose, Commands, Leave, Playthrough, Refused, Travel, replay, restore

game = load_game("starter")
play = Playthrough.new(game)
recording = play.record()

# Walk right, tapping the interact key, until somebody answers.
for tick in range(600):
    play.tick(Commands(move=1, interact=tick % 2 == 0))
    if play.dialogue:
        break

topic = play.dialogue.topics[0]
for happening in play.act(Choose(topic.id, 0)):
    print(happening)
while play.story.pending:
    play.act(Choose(play.dialogue.event.id, 0))
play.act(Leave())

try:
    play.act(Travel("nowhere"))
except Refused as refusal:
    print("Refused:", refusal)

saved = json.dumps(play.snapshot())
assert restore(game, json.loads(saved)).state_hash() == play.state_hash()
assert replay(game, recording).state_hash() == play.state_hash()
print("Restored and replayed to the same state.")
