import { expect, it } from 'vitest';
import { gatewayRoutes } from '../../../infra/aws/game-api.ts';
import { FALLBACK_LAMBDA } from '../../../shared/api/routes/table.ts';

const theirs = { method: 'GET', path: '/packs/{id}/file', lambda: 'library' } as const;

it.each([
  ['GET', '/packs/recent/file', true],
  ['GET', '/{kind}/{id}/file', true],
  ['GET', '/packs/recent/{part}', true],
  ['POST', '/packs/recent/file', false],
  ['GET', '/packs/recent', false],
  ['GET', '/packs/{id}/file/name', false],
  ['GET', '/rooms/{code}/file', false],
] as const)("keeps the fallback's %s %s only if another Lambda would take it: %s", (method, path, kept) => {
  const ours = { method, path, lambda: FALLBACK_LAMBDA };
  expect(gatewayRoutes([theirs, ours])).toEqual(kept ? [theirs, ours] : [theirs]);
});
