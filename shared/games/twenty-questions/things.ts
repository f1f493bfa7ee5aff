import { nameKey } from '../../core/name-key.ts';

/**
 * The same for "an Ice cream", "ice-cream" and "icecream!".
 * Stored trees hold a hash of it for each thing, which stays as it is until the owner next edits the tree.
 */
export function thingKey(thing: string): string {
  return nameKey(thing).replace(/^(an?|the)\s+|\s+|(?<=\p{L})-(?=\p{L})|(?<=[\p{L}\p{N}])[.!?]+$/gu, '');
}

export function sameThing(one: string, other: string): boolean {
  return thingKey(one) === thingKey(other);
}
