# Granny Gui has the answers (riddle_answers, in collections.yarn).
collections:
  - id: riddles
    name: Lantern Riddles
    icon: art/icons/riddles.png
    overflow: queue
    reward: {bonus: {mp: 20, critical: 5}}

items:
  - id: riddle_1
    name: "Riddle 1: The Follower"
    description: It wades the river with you and comes out dry. Blow out the lamp, and it leaves without a goodbye.
    hint: On a roof in Willow Bend.
    category: riddles
    giftable: false
    icon: art/icons/riddle_1.png

  - id: riddle_2
    name: "Riddle 2: The Big Shoe"
    description: One wooden shoe, with twenty feet inside. It walks all day and leaves no track on either side.
    hint: At Reed Ferry, over the water. A friend of Shitou's could borrow a raft.
    category: riddles
    giftable: false
    icon: art/icons/riddle_2.png

  - id: riddle_3
    name: "Riddle 3: The Wader"
    description: Born with wet feet, and never learned to swim. Agrees with every wind. White-haired at one year old, and still so slim.
    hint: High above the boardwalks, halfway through Reed Ferry.
    category: riddles
    giftable: false
    icon: art/icons/riddle_3.png

  - id: riddle_4
    name: "Riddle 4: The Builder"
    description: It drops a coat for every floor it builds. A hundred rooms, no doors, and none is ever filled.
    hint: High in the Moonlit Grove. A-He would light the way for a friend.
    category: riddles
    giftable: false
    icon: art/icons/riddle_4.png

  - id: riddle_5
    name: "Riddle 5: The Plate"
    description: A plate fell down the well and took no harm. My bucket smashed it. It was whole before I'd dried my arm.
    hint: On a high path, deep in the Moonlit Grove.
    category: riddles
    giftable: false
    icon: art/icons/riddle_5.png

  - id: riddle_6
    name: "Riddle 6: The Hostess"
    description: Hand on her hip and nose in the air, boiling inside, yet she bows to each chair.
    hint: In a corner of the Old Kiln.
    category: riddles
    giftable: false
    icon: art/icons/riddle_6.png

  - id: riddle_7
    name: "Riddle 7: The Scholar"
    description: He paces round a little pond, and shortens as he goes. A fellow with a pointed beard gets praised for all he knows.
    hint: On the way up Inkstone Peak.
    category: riddles
    giftable: false
    icon: art/icons/riddle_7.png

  - id: riddle_8
    name: "Riddle 8: The Guide"
    description: Thin bones, thin skin, a heart that neither one may touch. All day I hang about. At night I walk you home. It isn't much.
    hint: Across a gap on Inkstone Peak. Yan would paint a close friend a bridge.
    category: riddles
    giftable: false
    icon: art/icons/riddle_8.png
