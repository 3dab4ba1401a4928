"""Every kind of map object, in the order of the manual's table."""

from kithway.world.objects.fights.arena import ArenaGate, ArenaSpawn, ArenaTrigger
from kithway.world.objects.fights.enemy_spawn import EnemySpawn
from kithway.world.objects.ground.breakable import Breakable
from kithway.world.objects.ground.crumbling import Crumbling
from kithway.world.objects.ground.door import Door
from kithway.world.objects.ground.ladder import Ladder
from kithway.world.objects.ground.moving_platform import MovingPlatform
from kithway.world.objects.ground.spring import Spring
from kithway.world.objects.ground.surfaces import Hazard, Platform, Solid
from kithway.world.objects.story.bed import Bed
from kithway.world.objects.story.container import Container
from kithway.world.objects.story.npc import Npc
from kithway.world.objects.story.pickup import Pickup
from kithway.world.objects.story.prop import Prop
from kithway.world.objects.story.sign import Sign
from kithway.world.objects.story.switch import Switch
from kithway.world.objects.story.trigger import Trigger
from kithway.world.objects.thing import Thing
from kithway.world.objects.travel.checkpoint import Checkpoint
from kithway.world.objects.travel.entrance import Entrance
from kithway.world.objects.travel.exit import Exit
from kithway.world.objects.travel.player_spawn import PlayerSpawn
from kithway.world.objects.travel.portal import Portal

KINDS: tuple[type[Thing], ...] = (
    PlayerSpawn,
    Solid,
    Platform,
    Hazard,
    Ladder,
    MovingPlatform,
    Spring,
    Crumbling,
    Breakable,
    Door,
    Portal,
    Exit,
    Entrance,
    Checkpoint,
    Npc,
    Bed,
    Sign,
    Prop,
    Trigger,
    Switch,
    Pickup,
    Container,
    EnemySpawn,
    ArenaTrigger,
    ArenaSpawn,
    ArenaGate,
)
