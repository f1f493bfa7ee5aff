// The site uses this too, so it imports no schema and no judge.

/** How near a guess must be when it has no rival, unless the question has its own tolerance. */
export const USUAL_TOLERANCE = '10%';

export const YEAR = /^(1\d|20)\d\d$/;

/** Its author has set it aside by its category, so the Quiz asks it only for a tie. */
export function isForTieBreak({
  kind,
  category = '',
}: {
  kind?: string | undefined;
  category?: string | undefined;
}): boolean {
  return kind === 'nearest' && /^tie\W?break/i.test(category);
}
