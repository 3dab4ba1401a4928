"""Relationships in a terminal, with nothing else of Kithway.

python examples/relationships_terminal.py
"""

from kithway.relationships import AchievementEarned, Cast, Relationships, StageChanged

CAST = Cast.load(
    {
        "characters": [{"id": "mei", "name": "Mei"}],
        "achievements": [{"id": "first_friend", "title": "A first friend", "stage": "friend"}],
        "events": [
            {
                "id": "hello",
                "name": "Say hello",
                "priority": 1,
                "intro": "You must be the new keeper.",
                "choices": [
                    {
                        "text": "And you must be Mei.",
                        "effects": {
                            "affinity_change": 40,
                            "unlock_milestone": "first_meaningful_interaction",
                        },
                    },
                    {"text": "Not now.", "leave": True},
                ],
            },
            {
                "id": "chat",
                "name": "Chat",
                "repeatable": True,
                "intro": "My father built this boat.",
                "choices": {
                    "text": "Tell me about him.",
                    "effects": {"affinity_change": 20, "unlock_milestone": "personal_conversation"},
                },
            },
            {
                "id": "mend_net",
                "name": "Mend the net",
                "prerequisites": {"required_stage": "acquaintance"},
                "intro": "Will you hold this end?",
                "choices": {
                    "text": "Gladly.",
                    "effects": {"affinity_change": 20, "unlock_milestone": "shared_activity"},
                },
            },
        ],
    }
)


def ask(options):
    for number, option in enumerate(options, start=1):
        print(f"  {number}. {option}")
    answers = [str(number) for number in range(1, len(options) + 1)]
    while (answer := input("> ").strip()) not in answers:
        print(f"Type a number from 1 to {len(options)}.")
    return answers.index(answer)


def talk(you, event):
    for line in you.lines(event.id, "mei"):
        print(f"Mei: {line.text}")
    options = [option for option in you.choices(event.id, "mei") if option.open]
    chosen = options[ask([option.choice.text for option in options])]
    for happening in you.choose(event.id, chosen.index, "mei"):
        if isinstance(happening, StageChanged):
            print(f"* You and Mei are now: {happening.new.name}")
        elif isinstance(happening, AchievementEarned):
            print(f"* Achievement: {CAST.achievements[happening.achievement].title}")


def main():
    you = Relationships(CAST)
    while not you.achievements:
        mei = you.standing("mei")
        print(f"\nDay {you.day}. Mei: {mei.stage.name}, {mei.affinity} of {mei.next_threshold}")
        offers = you.offers("mei")
        picked = ask([*(event.name for event in offers), "Sleep"])
        if picked < len(offers):
            talk(you, offers[picked])
        else:
            you.rest()


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print()
