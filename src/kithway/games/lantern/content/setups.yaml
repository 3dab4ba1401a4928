# The start of each chapter, for `kithway play lantern --setup ID`. `kithway check` tests what is open and locked there.
setups:
  - id: rope
    given:
      stages: {ahe: acquaintance, shitou: acquaintance, granny: acquaintance}
      affinity: {ahe: 40, shitou: 40, granny: 45, yan: 15}
      cleared_levels: reeds
      done_events: [granny_hello, ahe_hello, yan_hello, shitou_hello, found_rope]
      items: {rope: 1, ginger_soup: 2, peachwood_edge: 1}
      hero_level: 3
    open: [shitou_rope, ahe_paste, yan_blots, granny_cups]
    locked: [shitou_teeth, ahe_ribs]

  - id: ribs
    given:
      stages: {ahe: friend, shitou: friend, granny: friend, yan: acquaintance}
      affinity: {ahe: 120, shitou: 120, granny: 125, yan: 45}
      cleared_levels: [reeds, bamboo]
      done_events: [granny_hello, ahe_hello, yan_hello, shitou_hello,
                    found_rope, shitou_rope, yan_blots, ahe_paste, granny_cups, found_ribs]
      items: {ribs: 1, shuttlecock: 1, ginger_soup: 3, moon_edge: 1, bamboo_vest: 1}
      hero_level: 5
    open: [ahe_ribs, granny_ledger, yan_cat, shitou_teeth]
    locked: [yan_letters, ahe_secret]

  - id: bowl
    given:
      stages: {ahe: close_friend, shitou: close_friend, granny: close_friend, yan: friend}
      affinity: {ahe: 280, shitou: 275, granny: 285, yan: 130}
      cleared_levels: [reeds, bamboo, kiln]
      done_events: [granny_hello, ahe_hello, yan_hello, shitou_hello,
                    found_rope, shitou_rope, yan_blots, ahe_paste, granny_cups,
                    found_ribs, ahe_ribs, granny_ledger, yan_cat, shitou_teeth, look_frame, look_tongs, found_bowl]
      items: {bowl: 1, tongs: 1, shuttlecock: 1, top: 1, rattle_drum: 1, ginger_soup: 3, ember_edge: 1, glazed_mail: 1}
      hero_level: 7
    open: [granny_tongs, ahe_secret, yan_letters, shitou_secret]
    locked: [yan_secret, four_culprits]

  - id: confession
    given:
      stages: {ahe: confidant, shitou: confidant, granny: close_friend, yan: confidant}
      affinity: {ahe: 540, shitou: 535, granny: 315, yan: 550}
      cleared_levels: &everywhere [reeds, bamboo, kiln, peak]
      done_events: [granny_hello, ahe_hello, yan_hello, shitou_hello,
                    found_rope, shitou_rope, yan_blots, ahe_paste, granny_cups,
                    found_ribs, ahe_ribs, granny_ledger, yan_cat, shitou_teeth,
                    found_bowl, granny_tongs, ahe_secret, yan_letters, shitou_secret, found_ink, yan_secret]
      items: &keepsakes {shuttlecock: 1, top: 1, rattle_drum: 1, ink_edge: 1, glazed_mail: 1}
      hero_level: 9
      level: teahouse
    open: four_culprits
    locked: new_lantern

  - id: festival
    given:
      stages: {ahe: confidant, shitou: confidant, granny: confidant, yan: confidant}
      affinity: {ahe: 600, shitou: 600, granny: 590, yan: 590}
      cleared_levels: *everywhere
      done_events: [granny_hello, ahe_hello, yan_hello, shitou_hello,
                    found_rope, shitou_rope, yan_blots, ahe_paste, granny_cups,
                    found_ribs, ahe_ribs, granny_ledger, yan_cat, shitou_teeth,
                    found_bowl, granny_tongs, ahe_secret, yan_letters, shitou_secret, found_ink, yan_secret,
                    four_culprits, new_lantern]
      items: *keepsakes
      hero_level: 9
      day: 3
    open: festival
    locked: festival_night
