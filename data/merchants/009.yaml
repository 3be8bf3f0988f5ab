number: 9
stages:
  - stage: 1
    name: Ether Enhancer
    tags: [artifact]
    permanent: true
    fame: 10
    effects:
      - type: text
        does: Nothing can destroy this card.
    indestructible: true
    keywords: [Destroy]
