"""Small random games, with the oddest numbers and maps that the loader lets through."""

from tests.games import make_game, obj, tmx

COLUMNS, ROWS = 30, 10
CONDITIONS = ("{held_items: tea}", "{cleared_levels: field}", "{held_items: soup}")

TIMES = (0, 0.01, 0.3, 2)
LENGTHS = (0, 1, 60, 400, 10_000)
SPEEDS = (0.001, 200, 900, 100_000)
AMOUNTS = (-1e9, -50, 0.5, 40, 1e9)
SIZES = ([4, 10], [13, 17], [48, 56], [150, 260], [1200, 30])
SHARES = (0, 0.5, 1)

ATTRIBUTES = dict.fromkeys(
    ("mp", "defence", "critical", "speed", "weapon", "life_steal", "thorns", "mp_per_second"), AMOUNTS
)
HARM = {"factor": (0, 1000), "knockback": (-5000, 0, 5000), "status": ("ill", "well")}
REPEATS = {"hits": (1, 5), "interval": (0.017, 1)}
EFFECTS = {
    "strike": HARM | REPEATS | {"reach": LENGTHS, "height": LENGTHS, "around": (True,)},
    "shoot": HARM | {"speed": SPEEDS, "range": LENGTHS, "size": LENGTHS, "count": (4,), "pierce": (9,)},
    "area": HARM | REPEATS | dict.fromkeys(("width", "height", "ahead"), LENGTHS) | {"aim": (True,)},
    "dash": {"speed": SPEEDS, "seconds": TIMES, "invulnerable": (True,)},
}
SKILL = dict.fromkeys(("cooldown", "windup", "recovery"), TIMES) | {"buff": ("ill", "well"), "heal": (9,)}
STATUS = {"seconds": TIMES, "interval": (0.017,), "max_stacks": (99,), "stuns": (True,), "damage": (3,)}
MONSTER = ATTRIBUTES | {
    "size": SIZES,
    "hp": (1, 1e9),
    "walk_speed": (0, *SPEEDS),
    "sight": LENGTHS,
    "rest": TIMES,
    "skills": ("a", ["call", "b"]),
    "boss": (True, {"break_at": 1, "phases": [{"below": 1, "skills": "call"}, {"below": 0}]}),
    "drops": ({"soup": 1, "tea": 1},),
}
TUNING = {
    "movement": dict.fromkeys(("walk_speed", "run_speed", "acceleration", "gravity", "fall_speed"), SPEEDS)
    | dict.fromkeys(("jump_height", "corner_correction", "reach"), LENGTHS)
    | dict.fromkeys(("ledge_grace", "jump_buffer", "rummage_seconds"), TIMES)
    | {"jumps": (0, 9), "jump_cut": SHARES},
    "combat": dict.fromkeys(("attack_buffer", "flinch", "poise", "invulnerability", "break_seconds"), TIMES)
    | {"hit_stop": (0,), "roll": SHARES, "pit_damage": SHARES, "hazard_damage": (0, 999)},
    "spawning": {"interval": TIMES, "spacing": LENGTHS, "wave_delay": TIMES},
    "growth": {"experience_per_level": (1,), "max_level": (1, 3), "skill_points": (0,)},
}


def odd_game(folder, chance):
    def some(options, share=0.25):
        return {key: chance.choice(values) for key, values in options.items() if chance.random() < share}

    def skill(name):
        effects = chance.sample(sorted(EFFECTS), 2)
        return {"id": name, **some(SKILL), **{effect: some(EFFECTS[effect]) for effect in effects}}

    kinds = ("melee", "ranged", "flying", "charging", "still")
    role = {"id": "r", "name": "R", "skills": ["a", "b"], "attributes": some(ATTRIBUTES, 0.1)}
    game = {
        "roles": [role | some({"size": SIZES[:4], "attack": ("a",)})],
        "skills": [skill("a"), skill("b"), {"id": "call", "summon": {chance.choice(kinds): 3}}],
        "statuses": [
            {"id": name, "name": name, "bonus": some(ATTRIBUTES | {"hp": AMOUNTS}), **some(STATUS)}
            for name in ("ill", "well")
        ],
        "monsters": [{"id": kind, "name": kind, "behaviour": kind, **some(MONSTER)} for kind in kinds],
        "items": [
            {"id": "tea", "name": "Tea", "gear": {"slot": "charm", **some(ATTRIBUTES)}},
            {"id": "soup", "name": "Soup", "potion": {"hp": 9, "status": "well"}},
        ],
        **{key: some(options, 0.12) for key, options in TUNING.items()},
    }
    return make_game(folder, game, maps={"field": _odd_map(chance, kinds)})


def _odd_map(chance, kinds):
    def anywhere(kind, name="", sized=False, **properties):
        at = chance.uniform(-40, COLUMNS * 32), chance.uniform(-40, ROWS * 32 + 40)
        size = (chance.choice((3, 32, 300)), chance.choice((3, 32, 300))) if sized else None
        if chance.random() < 0.25:
            properties["condition"] = chance.choice(CONDITIONS)
        if kind == "ArenaSpawn":
            properties.pop("condition", None)
        return obj(kind, name, at=at, size=size, **properties)

    rows = ["".join(chance.choices(".#=/\\", (40, 1, 2, 1, 1), k=COLUMNS)) for _ in range(ROWS - 2)]
    rows += ["." * 14 + "@" + "." * 15, "".join(chance.choices("#.^", (6, 1, 1), k=COLUMNS))]
    rows[-1] = rows[-1][:14] + "#" + rows[-1][15:]
    objects = [
        *(anywhere("EnemySpawn", chance.choice(kinds), count=chance.choice((1, 3))) for _ in range(3)),
        *(anywhere(kind, sized=True) for kind in ("Solid", "Solid", "Platform", "Hazard", "ArenaGate")),
        *(anywhere(kind, sized=chance.random() < 0.5) for kind in ("Checkpoint", "Bed", "ArenaSpawn") * 2),
        anywhere("ArenaTrigger", sized=True, waves=[{chance.choice(kinds): 2}, {chance.choice(kinds): 1}]),
        anywhere("ArenaGate", sized=True),
        anywhere("Pickup", "tea", sized=True, returns_after_days=1),
        anywhere("Container", "soup", sized=True),
    ]
    return tmx("\n".join(rows), *objects)
