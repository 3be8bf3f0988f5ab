number: 13
choose_side: true
stages:
  - stage: 1
    name: Field Worker
    tags: [person]
    effects:
      - type: activated
        does: Take the resources that one land of your choice in play produces.
  - stage: 4
    name: Servant
    tags: [person]
    effects:
      - type: activated
        does: Take 1 coin, 1 wood or 1 stone.
