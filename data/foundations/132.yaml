number: 132
choose_side: true
stages:
  - stage: 1
    name: Countess Ariadne
    tags: [person, lady]
    produces: [{coin: 1}]
    fame: 5
    effects:
      - type: optional
        does: Instead of being purged, this card has 1 of its production crossed out; its fame counts for that
          purge all the same.
    in_purge: {instead: [{do: cross_out, crosses: production}]}
    keywords: [Purge]
  - stage: 4
    name: Starfall Castle
    tags: [building]
    permanent: true
    effects:
      - type: optional
        does: A purge's number is raised by 1 (a purge 8 becomes a purge 9).
    in_purge: {raises: 1}
    keywords: [Purge]
