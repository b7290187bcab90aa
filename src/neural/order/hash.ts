// A stored order model is indexed by these hashes, so they are part of its format.

/** FNV-1a, over UTF-16 code units. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** Of the pair, in this order. */
export function mix(first: number, second: number): number {
  const bits = Math.imul((Math.imul(first, 0x9e3779b1) + second) | 0, 0x85ebca6b);
  return bits ^ (bits >>> 15);
}

/** Of the items, in whatever order. */
export function hashBag(items: readonly number[]): number {
  return items.reduce((sum, item) => (sum + mix(item, 1)) | 0, 0);
}
