import { best } from '../../shared/core/lists.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { teacherKey } from '../teacher-key.ts';
import { type Home, identityOf, isTyped } from './accepting.ts';
import type { PackChoice } from './choice.ts';
import { type Checked, currentShelves } from './current.ts';
import { copyOf, createDraft, type LocalPack } from './drafts.ts';
import { fetchPack, glanceAtLibrary, isOwn, type Listed } from './requests.ts';

// A room holds its own copy of a pack, and does not know where that came from. The original is found by its questions.

/** A pack that this browser may change. */
export interface Found extends Home {
  choice: PackChoice;
  pack: Pack;
}

/**
 * The candidate that a game was played from. `played` has the questions that were asked, and `chosen` the packs that
 * were picked for the room. A pack of the same title may have been edited a good deal, but any other must have most of
 * the questions.
 */
export function likeliest(candidates: Found[], played: Pack, chosen: PackChoice[]): Found | undefined {
  const asked = played.questions.map(identityOf);
  const rated = candidates.flatMap((found) => {
    const held = new Set(found.pack.questions.map(identityOf));
    const share = asked.filter((identity) => held.has(identity)).length / asked.length;
    const isNamesake = found.pack.title === played.title;
    if (share <= (isNamesake ? 0 : 0.5)) return [];
    // Each clue outweighs all those after it.
    return { found, rating: 4 * Number(chosen.includes(found.choice)) + 2 * Number(isNamesake) + share };
  });
  return best(rated, ({ rating }) => rating)[0]?.found;
}

function inBrowser({ draft, listed }: Checked): Found {
  return { choice: `draft=${draft.id}`, pack: draft.pack, draftId: draft.id, libraryId: listed?.id };
}

async function inLibrary({ id }: Listed, drafts: Checked[]): Promise<Found> {
  const draftId = drafts.find(({ listed }) => listed?.id === id)?.draft.id;
  return { choice: `pack=${id}`, pack: (await fetchPack(id)).pack, draftId, libraryId: id };
}

export async function findPlayed(played: Pack, chosen: PackChoice[]): Promise<Found | undefined> {
  // The library can still be written to from a browser that cannot store drafts.
  const { drafts, library = [] } = await currentShelves().catch(async () => ({
    drafts: [],
    library: await glanceAtLibrary(),
  }));
  const isWorthReading = ({ id, title }: Listed): boolean => title === played.title || chosen.includes(`pack=${id}`);
  const listed = library.filter(isOwn).filter(isWorthReading);
  const saved = await Promise.all(listed.map((one) => inLibrary(one, drafts)));
  return likeliest([...drafts.map(inBrowser), ...saved], played, chosen);
}

/** Only a teacher may read a whole built-in pack. Anybody else's copy has the questions that were asked. */
export async function copyPlayed(played: Pack): Promise<LocalPack> {
  const library = teacherKey() ? await glanceAtLibrary() : undefined;
  const original = library?.find(({ title, builtIn }) => builtIn && title === played.title);
  const whole = original && (await fetchPack(original.id)).pack;
  const held = new Set(whole?.questions.map(identityOf));
  const isWhole = whole && played.questions.filter(isTyped).every((question) => held.has(identityOf(question)));
  return createDraft(copyOf(isWhole ? whole : played));
}
