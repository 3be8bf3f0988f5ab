number: 51
stages:
  - stage: 1
    name: Calm Sea
    tags: [event]
    effects:
      - type: forced
        does: 'On being played: the deck''s top 5 cards are played, after which this card flips.'
        steps: [{do: turn, stage: 4}]
    turns_to: [4]
  - stage: 4
    name: Land Ahead!
    tags: [event]
    effects:
      - type: forced
        does: 'On being played: the deck''s top 5 cards are played, after which this card is destroyed.'
        steps: [{do: destroy}]
    keywords: [Destroy]
