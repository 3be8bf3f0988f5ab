# The numbers by which saves of the Imrihil/KingdomLegacy virtual tabletop know the sets.
1: fk
2: rw
3: me
4: fo
5: ad
6: dl
7: am
