import { type Signal, signal } from '@preact/signals';
import { navigate } from '../router.ts';
import type { Source } from './source.ts';

/** What the import page is reading. */
export const incoming: Signal<Source | null> = signal(null);

export function startImport(source: Source): void {
  incoming.value = source;
  if (location.pathname !== '/packs/import') navigate('/packs/import');
}
