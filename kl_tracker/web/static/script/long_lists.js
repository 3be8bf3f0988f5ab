// Draws the part of a long list of cards that is in view first, since laying out 300 tiles makes a move feel slow.
//
// Until its turn comes, a tile's place is held empty at the height that it last had, so nothing moves.

import { all } from "./dom.js";

const TILES = ".tiles > li[id]";
const LONG = 100;
const AT_ONCE = 30;
const heights = new Map();
const keyOf = (item) => `${innerWidth} ${item.id}`;

/** Empties the tiles of a body that is about to be shown. Returns a function to call once it has been scrolled. */
export function holdBackTiles(body) {
  const [shown, coming] = [all(TILES), all(TILES, body)];
  for (const item of shown.length < LONG ? [] : shown) heights.set(keyOf(item), item.getBoundingClientRect().height);
  const held = new Map();
  for (const item of coming.length < LONG ? [] : coming.filter((one) => heights.get(keyOf(one)))) {
    held.set(item, [...item.childNodes]);
    item.replaceChildren();
    item.style.height = `${heights.get(keyOf(item))}px`;
  }

  function fill(items) {
    for (const item of items) {
      item.append(...held.get(item));
      item.style.height = "";
      held.delete(item);
    }
  }

  function fillTheNearest() {
    if (!held.size || !body.isConnected) return;
    const distances = new Map([...held.keys()].map((item) => [item, Math.abs(item.getBoundingClientRect().top - innerHeight / 2)]));
    const nearest = [...held.keys()].sort((one, other) => distances.get(one) - distances.get(other));
    fill(nearest.filter((item, at) => at < AT_ONCE || distances.get(item) < innerHeight));
    requestAnimationFrame(() => setTimeout(fillTheNearest, 10));
  }

  return fillTheNearest;
}
