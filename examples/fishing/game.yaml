# A game with a scene of its own. Play it with: kithway play examples/fishing
id: fishing
title: The Pond

scenes:
  fishing: pond:Fishing   # the class Fishing in pond.py; the portal in pier.tmx names this id

levels:
  - {id: pier, name: The Pier, map: pier.tmx, kind: home}

collections:
  - {id: catches, name: Catches}

items:
  - {id: carp, name: Old carp, category: catches, description: It has seen better hooks than yours.}
