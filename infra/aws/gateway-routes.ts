import { FALLBACK_LAMBDA, type Route } from '../../shared/api/routes/table.ts';

type Row = Pick<Route, 'method' | 'path' | 'lambda'>;

/**
 * The rows that need a route of their own at the gateway. The catch-all serves the fallback Lambda's, except where
 * another Lambda's route fits the same request, because the gateway prefers any whole match to the catch-all.
 */
export function gatewayRoutes(rows: Row[]): Row[] {
  const elsewhere = rows.filter(({ lambda }) => lambda !== FALLBACK_LAMBDA);
  return rows.filter((row) => elsewhere.includes(row) || elsewhere.some((other) => overlap(row, other)));
}

/** Whether one request could fit both. */
function overlap(one: Row, other: Row): boolean {
  const ours = one.path.split('/');
  const theirs = other.path.split('/');
  return (
    one.method === other.method &&
    ours.length === theirs.length &&
    ours.every((part, place) => part === theirs[place] || part.startsWith('{') || theirs[place]?.startsWith('{'))
  );
}
