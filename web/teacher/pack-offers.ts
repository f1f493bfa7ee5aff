import { withoutAccents } from '../../shared/core/without-accents.ts';
import { type PackChoice, playable } from '../library/choice.ts';
import { currentShelves } from '../library/current.ts';
import { isSpare, type LocalPack } from '../library/drafts.ts';
import { isOwn, type Listed, listPacks } from '../library/requests.ts';
import { hasFinished } from '../library/saving.ts';
import { byName } from './lists.ts';

/** A pack that the teacher can play or set. */
export interface PackOffer {
  choice: PackChoice;
  title: string;
  size: number;
  source: 'draft' | 'own' | 'shared' | 'builtIn';
  /** The library pack that this stands in for, with changes that only this browser has. */
  edits?: PackChoice;
}

const RANK: Record<PackOffer['source'], number> = { draft: 0, own: 0, shared: 1, builtIn: 2 };

function listedOffer(listed: Listed): PackOffer {
  const { id, title, size, builtIn } = listed;
  const source = builtIn ? 'builtIn' : isOwn(listed) ? 'own' : 'shared';
  return { choice: `pack=${id}`, title, size, source };
}

function draftOffer({ id, pack }: LocalPack): PackOffer {
  const { title, questions } = playable(pack);
  return { choice: `draft=${id}`, title, size: questions.length, source: 'draft' };
}

/**
 * The teacher's own first, each group by title. An edited pack is offered once, as it was edited. A draft is left out if
 * it is only a copy of a library pack, or has nothing to ask.
 */
export function offersOf(library: Listed[], drafts: LocalPack[]): PackOffer[] {
  const loose = new Set(drafts.filter((draft) => !isSpare(draft) && hasFinished(draft)));
  const shelved = library.map((listed): PackOffer => {
    const offer = listedOffer(listed);
    const edited = [...loose].find(({ saved }) => saved?.id === listed.id);
    if (!edited) return offer;
    loose.delete(edited);
    return { ...draftOffer(edited), source: offer.source, edits: offer.choice };
  });
  return [...shelved, ...[...loose].map(draftOffer)].sort(
    (one, other) => RANK[one.source] - RANK[other.source] || byName(one.title, other.title),
  );
}

/** The library is listed even in a browser that cannot store drafts. */
export async function listOffers(): Promise<PackOffer[]> {
  const shelved = await currentShelves().catch(() => undefined);
  return offersOf(shelved?.library ?? (await listPacks()), shelved?.drafts.map(({ draft }) => draft) ?? []);
}

/** Brings forward the packs of the `rooms`, in their order, since a pack is often played with several classes. */
export function playedFirst(offers: PackOffer[], rooms: { title: string }[]): PackOffer[] {
  const titles = rooms.map(({ title }) => title);
  const place = ({ title }: PackOffer): number => (titles.includes(title) ? titles.indexOf(title) : titles.length);
  return offers.toSorted((one, other) => place(one) - place(other));
}

/** Those whose title has every word that is sought, whatever its case and accents. */
export function matching(offers: PackOffer[], sought: string): PackOffer[] {
  const wanted = withoutAccents(sought).split(/\s+/);
  return offers.filter(({ title }) => wanted.every((word) => withoutAccents(title).includes(word)));
}
