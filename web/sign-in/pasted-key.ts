/** The key in what was pasted, which may be the key by itself or a whole sign-in link. */
export function keyIn(text: string): string {
  const linked = /^(?:https?:\S*?|[\w.:-]*\/(?:sign-in|owner)\/?)?#(.+)/.exec(text.trim())?.[1];
  try {
    return linked ? decodeURIComponent(linked) : text.trim();
  } catch {
    return linked ?? '';
  }
}
