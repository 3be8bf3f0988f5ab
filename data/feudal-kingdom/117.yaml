number: 117
stages:
  - stage: 1
    name: Trade Relations
    permanent: true
    effects:
      - type: passive
        does: 'Pay 3 goods: get 1 resource of your choice.'
