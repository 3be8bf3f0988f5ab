number: 1
parchment: true
printed_titles: [Science]
stages:
  - stage: 1
    name: Rules
    effects:
      - type: text
        does: One kingdom can take each expansion and each foundation once only, even with several boxes;
          different kingdoms may share a box.
      - type: text
        does: All cover cards may be read before you choose.
      - type: text
        does: A foundation's stickers are usable only if you have chosen that foundation.
      - type: text
        does: 2nd edition rules apply to equipment, tabbing, new resources, undiscovering and the resource
          sticker limit; the back sums them up.
  - stage: 4
    name: Rules
    effects:
      - type: text
        does: Equipment has a third banner starting with Equip and works only while another card equips it;
          see the full rules.
      - type: text
        does: To tab a card, fold the sticker over its top edge so that it sticks out.
      - type: text
        does: Science and herbs are 2 new resources that behave like the rest.
      - type: text
        does: To undiscover a card, reset it and return it to the place it was discovered from, in serial
          order.
      - type: text
        does: A card whose production is already 9 or more takes no further resource sticker.
    stickers: [62, herbs]
    keywords: [Undiscover]
