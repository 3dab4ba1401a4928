"""How the bot fights: as a decent player does, and no better.

`guard` joins the parts. `aiming` tells whether a skill would hit, `attacking` picks one, and `dodging`
avoids some of what it has had time to see. `footwork` gets round guards and keeps clear of spines. `upkeep`
spends points, changes gear and drinks. None of them looks into the future.
"""
