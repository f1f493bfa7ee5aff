import { createRequire } from 'node:module';
import type { CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import { OLDEST } from '../../../web/old-browsers/oldest.ts';

export const data: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Chrome's version is Android's too. */
const VERSIONS = { ...OLDEST, ios: undefined, safari_ios: OLDEST.ios, chrome_android: OLDEST.chrome };

const numberOf = (version: string): number => Number.parseFloat(version.replace('≤', ''));

/** Whether every one of the oldest browsers has the feature under one of these prefixes. */
export function isOld(feature: Identifier, prefixes = ['']): boolean {
  return Object.entries(feature.__compat?.support ?? {}).every(([browser, statements]) => {
    const version = VERSIONS[browser];
    const all = [statements].flat();
    // Support in part counts, unless a prefix would have given the whole.
    const hasPrefix = all.some(({ prefix, version_removed }) => prefix && !version_removed);
    const holds = ({ version_added: added, version_removed: removed, ...how }: SimpleSupportStatement): boolean =>
      Boolean(added && numberOf(added) <= version && !(removed && numberOf(removed) <= version)) &&
      prefixes.includes(how.prefix ?? '') &&
      !(how.partial_implementation && hasPrefix && !how.prefix) &&
      !how.flags &&
      !how.alternative_name;
    return !version || all.some(holds);
  });
}

export function partsOf(feature: Identifier | undefined): [string, Identifier][] {
  return Object.entries(feature ?? {}).filter(([name]) => name !== '__compat') as [string, Identifier][];
}

export function allPartsOf(feature: Identifier | undefined): [string, Identifier][] {
  return partsOf(feature).flatMap((part) => [part, ...allPartsOf(part[1])]);
}

/** A name can stand for several features. It is too new when all of them are. */
export function tooNewNames(features: [string, Identifier][]): Set<string> {
  const old = new Set(features.filter(([, feature]) => isOld(feature)).map(([name]) => name));
  return new Set(features.map(([name]) => name).filter((name) => !old.has(name)));
}
