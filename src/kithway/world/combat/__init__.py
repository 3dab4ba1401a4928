"""Fighting, the same for the hero and for monsters.

A fighter casts a `Skill` (`casting`): it winds up, takes effect and recovers. Its effects put blows into
the world (`blows`), and a blow that meets an enemy does damage (`damage`) and may leave a status
(`statuses`), unless a guard turns it (`guards`). Some monsters also hurt to touch (`contact`), and the hero
can drink (`potions`). `attributes` and `skills` hold what authors write.
"""
