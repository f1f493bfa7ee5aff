// This is apart from `moment.ts`, which the join page loads.

export function timeOfDay(at: number): string {
  return new Date(at).toLocaleTimeString([], { timeStyle: 'short' });
}
