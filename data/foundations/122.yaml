number: 122
stages:
  - stage: 1
    name: Necklace
    tags: [item]
    fame: 3
    upgrades:
      - to: 4
        cost: {metal: 3}
        also: destroy 1 artifact
        destroys: {tags: [artifact], even_indestructible: true, among: all}
    effects:
      - type: text
        does: The upgrade requires destroying 1 artifact; an indestructible one is destroyed all the same.
    keywords: [Destroy]
  - stage: 4
    name: Ether Pearl
    tags: [artifact, item]
    equip: [person]
    fame: 25
    indestructible: true
    effects:
      - type: text
        does: Indestructible, both while equipped and while not.
      - type: passive
        does: 'While equipped: gain 2 resources of your choice just before using an activated or time effect
          of the holder.'
    keywords: [Equip]
