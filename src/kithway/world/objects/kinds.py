"""Every kind of map object, in the order of the manual's table."""

from kithway.world.objects.fights.arena import ArenaGate, ArenaSpawn, ArenaTrigger
from kithway.world.objects.fights.enemy_spawn import EnemySpawn
from kithway.world.objects.ground.surfaces import Hazard, Platform, Solid
from kithway.world.objects.story.bed import Bed
from kithway.world.objects.story.container import Container
from kithway.world.objects.story.npc import Npc
from kithway.world.objects.story.pickup import Pickup
from kithway.world.objects.story.sign import Sign
from kithway.world.objects.thing import Thing
from kithway.world.objects.travel.checkpoint import Checkpoint
from kithway.world.objects.travel.player_spawn import PlayerSpawn
from kithway.world.objects.travel.portal import Portal

KINDS: tuple[type[Thing], ...] = (
    PlayerSpawn,
    Solid,
    Platform,
    Hazard,
    Portal,
    Checkpoint,
    Npc,
    Bed,
    Sign,
    Pickup,
    Container,
    EnemySpawn,
    ArenaTrigger,
    ArenaSpawn,
    ArenaGate,
)
