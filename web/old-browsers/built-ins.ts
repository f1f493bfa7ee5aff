// The few newer methods that the site uses. A library of these would not fit the join page's budget.
type Test = (item: unknown, index: number, list: unknown[]) => unknown;

export const ARRAY_METHODS = {
  at(this: ArrayLike<unknown>, index: number): unknown {
    return this[index < 0 ? this.length + index : index];
  },
  findLastIndex(this: unknown[], test: Test): number {
    let index = this.length - 1;
    while (index >= 0 && !test(this[index], index, this)) index--;
    return index;
  },
  findLast(this: unknown[], test: Test): unknown {
    return this[this.findLastIndex(test)];
  },
  toSorted(this: unknown[], compare?: (one: unknown, other: unknown) => number): unknown[] {
    return [...this].sort(compare);
  },
};

for (const [name, value] of Object.entries(ARRAY_METHODS)) {
  if (!(name in [])) Object.defineProperty(Array.prototype, name, { value, writable: true, configurable: true });
}
String.prototype.at ??= ARRAY_METHODS.at as string['at'];
