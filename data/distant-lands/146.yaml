number: 146
stages:
  - stage: 1
    name: Ether Plates
    tags: [artifact]
    permanent: true
    fame: 10
    effects:
      - type: text
        does: Nothing can destroy it.
    indestructible: true
