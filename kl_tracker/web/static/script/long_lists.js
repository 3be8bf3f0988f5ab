// Draws the part of a long list of cards that is in view first, since laying out 300 tiles makes a move feel slow.
//
// Until its turn comes, a tile's place is held empty at the height that it last had, so nothing moves.

import { all } from "./dom.js";

const TILES = ".tiles > li[id]";
const MIN_TILES_TO_DEFER = 100;
const TILES_PER_BATCH = 30;
const heights = new Map();
const keyOf = (item) => `${innerWidth} ${item.id}`;

/** Empties the tiles of a body that is about to be shown. Returns a function to call once it has been scrolled. */
export function deferTiles(body) {
  const [shown, incoming] = [all(TILES), all(TILES, body)];
  for (const item of shown.length < MIN_TILES_TO_DEFER ? [] : shown) heights.set(keyOf(item), item.getBoundingClientRect().height);
  const deferred = new Map();
  for (const item of incoming.length < MIN_TILES_TO_DEFER ? [] : incoming.filter((one) => heights.get(keyOf(one)))) {
    deferred.set(item, [...item.childNodes]);
    item.replaceChildren();
    item.style.height = `${heights.get(keyOf(item))}px`;
  }

  function fill(items) {
    for (const item of items) {
      item.append(...deferred.get(item));
      item.style.height = "";
      deferred.delete(item);
    }
  }

  function fillTheNearest() {
    if (!deferred.size || !body.isConnected) return;
    const distances = new Map([...deferred.keys()].map((item) => [item, Math.abs(item.getBoundingClientRect().top - innerHeight / 2)]));
    const nearest = [...deferred.keys()].sort((one, other) => distances.get(one) - distances.get(other));
    fill(nearest.filter((item, index) => index < TILES_PER_BATCH || distances.get(item) < innerHeight));
    requestAnimationFrame(() => setTimeout(fillTheNearest, 10));
  }

  return fillTheNearest;
}
