// Lists inside sentences. British English puts no comma before the last item.

/** "a, b, c" */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat('en', { type: 'unit' }).format(items);
}

/** "a, b and c" */
export function allOf(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

/** "a, b or c" */
export function oneOf(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);
}
