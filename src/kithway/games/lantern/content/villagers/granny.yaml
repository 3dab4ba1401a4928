# Granny Gui keeps the teahouse. She gives orders where other people would say something fond.
characters:
  - id: granny
    name: Granny Gui
    description: Keeps the teahouse, the accounts, and everything she ever confiscated.
    sprite: art/figures/granny.json
    portrait: art/portraits/granny.png
    personality_traits: [sharp_tongued]
    stage_labels:
      soulmate: Family
    stage_milestones:
      acquaintance: granny_stool
      friend: granny_apron
      close_friend: granny_book
      confidant: granny_coal
      soulmate: granny_can
    gifts:
      clay:
        affinity_change: 25
        reply: He always smelled of this. Well, don't stand there.
      bamboo_shoot:
        affinity_change: 14
        reply: That's supper. You're staying for it.
      tea:
        affinity_change: 1
        reply: My own tea. How thoughtful. That'll be two coppers.
      default:
        affinity_change: 6
        reply: I'll find a use for it. I found one for you.

milestones:
  - id: granny_stool
    title: Told to sit
    hint: Show your face at the teahouse
    description: Your bed had been aired by nobody.
  - id: granny_apron
    title: Sixty cups
    hint: Help at the teahouse, once Reed Ferry is clear
    description: Fifty-nine of them arrived.
  - id: granny_book
    title: Read the accounts
    hint: Sit with her, once Moonlit Grove is clear
    description: Forty cakes, and a great deal of lamp oil.
  - id: granny_coal
    title: Said once
    hint: Win back all three friends, and then hear her out
    description: You know who burned the lantern, and why.
  - id: granny_can
    title: The other handle
    hint: Keep calling in, once the great lantern is made
    description: She no longer walks out to the lamp alone.

achievements:
  - id: granny_for_life
    title: A Short Page
    description: Be entered in Granny Gui's book as family.
    character: granny
    stage: SOULMATE

events:
  # Her story. Its fourth scene, granny_truth, follows from one in festival.yaml.

  - id: granny_hello
    name: Too thin
    character: granny
    where: village
    priority: 50
    tags: [banter]
    intro:
      - granny: Ten years in the city, and they couldn't finish feeding you? Sit.
      - you: You haven't changed, Granny Gui.
      - granny: I've shrunk two inches and buried a cat. Pay attention.
      - granny: The lantern festival's in summer, if the ink spirits leave us any guests. Your old bed's aired. Don't ask who by.
    choices:
      - text: Is the tea still terrible?
        effects: {affinity_change: 40, unlock_milestone: granny_stool, set_flag: cheeky, give_item: {ginger_soup: 2}}
        reply:
          - granny: Worse. Take this soup, and go and see the other three. They live forty steps apart and nod like strangers.
      - text: Thank you for airing it.
        effects: {affinity_change: 35, unlock_milestone: granny_stool, give_item: {ginger_soup: 2}}
        reply:
          - granny: Manners. So they did teach you something useless. Take this soup, and go and see the other three. They hardly speak.

  - id: granny_cups
    name: The noon rush
    character: granny
    where: village
    priority: 50
    tags: [banter]
    prerequisites: {required_stage: ACQUAINTANCE, cleared_levels: reeds}
    intro:
      - granny: You cleared the reeds, so now I have customers. This is your fault. Apron.
      - narrator: You carry sixty cups and drop one. On the top shelf are four small ones that have no dust on them.
      - granny: Those aren't for customers. Now, table three says his tea is cold.
    choices:
      - text: Bring him a fresh pot.
        effects: {affinity_change: 65, unlock_milestone: granny_apron, bonus: {hp: 10}}
        reply:
          - granny: Soft. Still, you've earned a wage. If you're ever in my husband's Old Kiln, use the hoist. Kick it on the left.
      - text: Tell him it was hot when he started talking.
        effects: {affinity_change: 70, unlock_milestone: granny_apron, bonus: {critical: 3}}
        reply:
          - granny: Ha! I'm keeping that. If you're ever in my husband's Old Kiln, use the hoist. Kick it on the left.

  - id: granny_ledger
    name: The account book
    character: granny
    where: village
    priority: 50
    prerequisites: {required_stage: FRIEND, cleared_levels: bamboo}
    intro:
      - granny: Read me my accounts. There's nothing wrong with my eyes. The writing has got further away.
      - you: '"Xiaoman, aged four. One rattle drum, confiscated." Then, ten years ago, "Forty osmanthus cakes, for the journey. Not delivered."'
      - granny: They took longer than I thought. Here's your drum. Turn the page.
      - you: It's all lamp oil after that. Pages of it.
    choices:
      - text: Why so much oil, Granny?
        effects: {affinity_change: 160, unlock_milestone: granny_book, give_item: rattle_drum, set_flag: asked_about_oil}
        reply:
          - granny: Because it gets dark every day.
          - speaker: granny
            text: If you go to the kiln, take a bowl and don't poke about.
            prerequisites: {not: {cleared_levels: kiln}}
      - text: Copy it all out in big letters.
        effects: {affinity_change: 170, unlock_milestone: granny_book, give_item: rattle_drum, bonus: {mp: 10}}
        reply:
          - granny: Like a row of crabs. I can read every word.
          - speaker: granny
            text: If you go to the kiln, take a bowl and don't poke about.
            prerequisites: {not: {cleared_levels: kiln}}

  - id: granny_tongs
    name: A pair of tongs
    character: granny
    where: village
    priority: 50
    prerequisites: {required_stage: CLOSE_FRIEND, cleared_levels: kiln}
    intro:
      - you: I poked about. The burnt frame was behind the firewood, and these tongs were stuck in it.
      - granny: Plenty of people have tongs.
      - you: They say "Gui's Teahouse. Put these back."
      - speaker: granny
        text: So they do. Go and see Yan, and clear up his mess on Inkstone Peak.
        prerequisites: {not: {cleared_levels: peak}}
      - speaker: granny
        text: Those three each have something stuck in their throats. Get it out of them, then bring them here. I'll say mine once.
        prerequisites: {not: {done_events: [ahe_secret, shitou_secret, yan_secret]}}
      - speaker: granny
        text: Those three have been going about with red eyes, so you've heard theirs. Bring them here. I'll say mine once.
        prerequisites: {done_events: [ahe_secret, shitou_secret, yan_secret]}
    choices:
      - text: Put the tongs back.
        effects: {affinity_change: 30, give_item: {ginger_soup: 2}}

  - id: granny_truth
    name: The shoal lamp
    character: granny
    intro:
      - granny: THAT is why you all stopped speaking? I thought you'd outgrown each other!
      - speaker: granny
        text: You asked about the oil. Well.
        prerequisites: {required_flags: asked_about_oil}
      - granny: The lamp at the Teeth was my job. That night I was steaming forty cakes, and I forgot it. Then the fog came down, with your boat in it.
      - granny: No time to get out there. I needed a light the size of a house. So I took a coal from my stove and I burned your lantern.
      - you: I remember. The boatman saw the rocks and swore, and we turned.
      - granny: The door was open, so the coal went in. The oil caught, that fat candle fed it, and the knot held till you were clear.
      - granny: It took all four of you to get that boat out. And one old fool, too ashamed of the lamp to say so.
    choices:
      - text: The village should hear what that lantern did.
        effects: {affinity_change: 260, unlock_milestone: granny_coal, set_flag: village_told}
        reply:
          - granny: I'll tell them myself, at the festival. You'd get it wrong. Now go to A-He's and build me another.
      - text: It stays at this table. You owe me forty cakes.
        effects: {affinity_change: 260, unlock_milestone: granny_coal, give_item: {osmanthus_cake: 3}}
        reply:
          - granny: Three now, the rest by instalments, so you'll have to keep coming. Now go to A-He's and build me another.

  - id: granny_promise
    name: The oil can
    character: granny
    where: village
    priority: 45
    prerequisites: {required_stage: CONFIDANT, min_affinity: 600, done_events: new_lantern}
    intro:
      - granny: Three thousand six hundred evenings I've walked out to that lamp. Somebody keeps making the path longer.
      - granny: I'm not asking for help. I'm saying the oil can has a handle on both sides.
    choices:
      - text: Take the other handle.
        effects: {affinity_change: 250, unlock_milestone: granny_can}
        reply:
          - granny: You walk too fast. Your mother did too. I'm putting you in the book under Family. It's a short page.
      - text: There are four of us. You'll have a rota.
        effects: {affinity_change: 250, unlock_milestone: granny_can}
        reply:
          - granny: Not Yan, he'd paint it. I'm putting you in the book under Family. It's a short page.

  # Side scenes

  - id: granny_kiln
    name: Seconds
    character: granny
    where: kiln
    priority: 30
    prerequisites: {required_stage: ACQUAINTANCE, cleared_levels: kiln}
    intro:
      - narrator: Down in the kiln, Granny Gui is pouring tea for a shelf of crooked pots.
      - granny: Forty years a potter, and he never made one that didn't dribble. I opened a teahouse so they'd have somewhere to go.
      - granny: I come and tell him what he did wrong. It's the only time he's ever let me finish.
    choices:
      - text: Ask for a cup from the worst one.
        effects: {affinity_change: 50, bonus: {defence: 2}}
        reply:
          - granny: He proposed with that one. Hold your sleeve back.
      - text: Wait outside until she's finished.
        effects: {affinity_change: 50, bonus: {hp: 10}}
        reply:
          - narrator: It takes some time. Twice you hear her laugh.

  - id: granny_stove
    name: A cracked stove
    character: granny
    where: village
    priority: 20
    prerequisites: {required_stage: CLOSE_FRIEND}
    intro:
      - granny: The stove's cracked and everything tastes of smoke. A man from the city asked what the blend was called.
    choices:
      - text: Patch it with clay from the kiln.
        effects: {affinity_change: 30, take_item: clay, give_item: {ginger_soup: 2}}
        reply:
          - granny: Good. Leave a small gap. He's paying double.
      - text: I'll bring clay from the Old Kiln.
        leave: true

  - id: granny_melon
    name: Down the well
    character: granny
    where: village
    priority: 20
    prerequisites: {required_stage: FRIEND, time_constraint: summer}
    intro:
      - granny: There's a melon cooling down the well. Haul it up. If it's the furry one, put it back, that's last year's.
      - narrator: She cuts it in five without counting, and then looks annoyed with the knife.
    choices:
      - text: Take the other three their slices.
        effects: {affinity_change: {ahe: 5, shitou: 5, granny: 25, yan: 5}}

  - id: granny_osmanthus
    name: Shaking the tree
    character: granny
    where: village
    priority: 20
    prerequisites: {required_stage: ACQUAINTANCE, time_constraint: autumn}
    intro:
      - granny: The osmanthus is out. You shake, I hold the sheet. People think I'm named after this tree. I was here first.
      - narrator: Most of it lands on her. She stands there a moment longer than the job requires.
    choices:
      - text: Give it one more shake.
        effects: {affinity_change: 25, give_item: osmanthus_cake}

  - id: granny_talk
    name: Pass the time
    character: granny
    where: village
    tags: [talk]
    repeatable: true
    intro:
      - speaker: granny
        text: New tea's in. Same as the old tea, but I charge for the word.
        prerequisites: {time_constraint: spring}
      - speaker: granny
        text: Hot tea cools you down. It doesn't, but I've been saying so for fifty years.
        prerequisites: {time_constraint: summer}
      - speaker: granny
        text: We don't bother with winter here. A few cold mornings, and I go straight on to spring.
        prerequisites: {time_constraint: autumn}
      - speaker: granny
        text: If you must bring me something, bring clay. I like to have it about. Don't bring me my own tea.
        prerequisites: {max_stage: FRIEND}
      - speaker: granny
        text: I'm going down to the kiln to have words with my husband. You may come and carry the pot.
        prerequisites: {cleared_levels: kiln, not: {done_events: granny_kiln}}
      - speaker: granny
        text: Have you eaten? Wrong. Sit.
        prerequisites: {required_stage: SOULMATE}
    choices:
      - text: Drink the tea.
        effects: {affinity_change: 10}
