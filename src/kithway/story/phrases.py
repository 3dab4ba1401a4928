"""The engine's own words for a story, as tables. `wording` fills them in."""

from kithway.language import phrase
from kithway.logic.counters import Kind

STAGES = (
    phrase("Stranger"),
    phrase("Acquaintance"),
    phrase("Friend"),
    phrase("Close friend"),
    phrase("Confidant"),
    phrase("Soulmate"),
)
SEASONS = {
    "spring": phrase("Spring"),
    "summer": phrase("Summer"),
    "autumn": phrase("Autumn"),
    "winter": phrase("Winter"),
}
MILESTONES = {
    "first_meaningful_interaction": phrase("A first real meeting"),
    "shared_activity": phrase("Something done together"),
    "personal_conversation": phrase("A heart-to-heart"),
    "shared_ordeal": phrase("An ordeal shared"),
    "shared_secret": phrase("A secret shared"),
    "lifelong_promise": phrase("A lifelong promise"),
}
BONUSES = {
    "hp": phrase("HP {amount}"),
    "mp": phrase("MP {amount}"),
    "strength": phrase("Strength {amount}"),
    "defence": phrase("Defence {amount}"),
    "critical": phrase("Critical chance {amount}%"),
    "speed": phrase("Speed {amount}%"),
}
ABILITIES = {
    "air_jump": phrase("Air jump"),
    "dash": phrase("Dash"),
    "wall_jump": phrase("Wall jump"),
    "dodge": phrase("Dodge"),
}
NOT_NOW = phrase("Not as things stand")
TOO_LATE = phrase("Too late after: {subject}")
RULED_OUT = phrase("Ruled out by: {subject}")
SOLD_OUT = phrase("Sold out")
# What a lock says, by the kind of counter: when there is too little of it, and when there is too much.
BOUNDS: dict[Kind, tuple[str, str]] = {
    "variable": (
        phrase("Needs {subject} of at least {needed}"),
        phrase("Needs {subject} of at most {needed}"),
    ),
    "defeated": (phrase("Defeat {subject} ×{needed}"), NOT_NOW),
    "sold": (NOT_NOW, SOLD_OUT),
    "quest_started": (phrase("First take up the quest: {subject}"), TOO_LATE),
    "quest_step": (NOT_NOW, NOT_NOW),
    "quest_done": (phrase("First finish the quest: {subject}"), TOO_LATE),
    "paired": (NOT_NOW, NOT_NOW),
    "stage": (phrase('Needs the stage "{needed}"'), phrase('Only up to the stage "{needed}"')),
    "affinity": (phrase("Needs affinity {needed}"), phrase("Only up to affinity {needed}")),
    "milestone": (phrase("Needs the milestone: {subject}"), TOO_LATE),
    "trait": (phrase("Needs someone who is {subject}"), RULED_OUT),
    "season": (phrase("Only in {needed}"), phrase("Not in {subject}")),
    "day_of_season": (phrase("Only on day {needed} of a season"), phrase("Not on day {subject} of a season")),
    "day": (phrase("Not before day {needed}"), phrase("Not after day {needed}")),
    "flag": (phrase("Needs: {subject}"), RULED_OUT),
    "item": (phrase("Needs {subject} ×{needed}"), phrase("Needs {subject} of at most {needed}")),
    "found": (phrase("Needs: {subject}"), TOO_LATE),
    "completed": (phrase("Complete the collection {subject}"), TOO_LATE),
    "cleared": (phrase("Clear {subject}"), TOO_LATE),
    "done": (phrase("First: {subject}"), TOO_LATE),
    "bonus": (phrase("Needs a bonus: {subject}"), phrase("Only with a bonus of up to: {subject}")),
    "ability": (phrase("Needs: {subject}"), TOO_LATE),
}
BOUNDS_WITH_SOMEONE: dict[Kind, tuple[str, str]] = {
    "stage": (
        phrase('Needs the stage "{needed}" with {subject}'),
        phrase('Only up to the stage "{needed}" with {subject}'),
    ),
    "affinity": (
        phrase("Needs affinity {needed} with {subject}"),
        phrase("Only up to affinity {needed} with {subject}"),
    ),
}
REASONS = {
    "not": NOT_NOW,
    "bag_full": phrase("Your bag has no room for that"),
    "purse_full": phrase("You cannot carry that much money"),
    "pending": phrase("Finish this conversation first"),
    "follow_up": phrase("Follows from another conversation"),
    "character": phrase("Only with {needed}"),
    "where": phrase("Only at {needed}"),
    "done": phrase("Already done"),
    "cooldown": phrase("Again in {needed} h"),
}
ADJUSTMENTS = {
    "set_aside": phrase('"{id}" is no longer in the game. Your progress with it is kept aside.'),
    "restored": phrase('"{id}" is back, with your progress.'),
    "rewound": phrase("The game has changed, so the scene that you were in goes back a little."),
    "talk_ended": phrase("The conversation you were in is no longer in the game."),
}
