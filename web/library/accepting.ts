import words from '../../shared/messages/en/site/accepted.ts';
import type { Pack, Question } from '../../shared/questions/schema.ts';
import { answerKey } from '../../shared/room/play/questions.ts';
import { pageRefusal, problemOf } from '../api.ts';
import { MOST_ACCEPTED } from '../editor/unfinished.ts';
import { isSameVersion } from './current.ts';
import { changeDraft, type LocalPack, markChanged } from './drafts.ts';
import { tellOtherTabs } from './news.ts';
import { fetchPack, savePack } from './requests.ts';

// Answers are added to a pack as it stands at the moment of writing, never to a copy that was read earlier.
// So no edit is lost, and adding the same answers twice changes nothing.

const SAVE_ATTEMPTS = 3;

/** An answer that a question should also accept. */
export interface Addition {
  question: Question;
  response: string;
}

/** What becomes of an addition. `changed` is that the pack no longer has its question. */
export type Fate = 'added' | 'known' | 'full' | 'changed';

export interface Amended {
  pack: Pack;
  /** One for each addition. */
  fates: Fate[];
}

/** Where a pack is kept. One that is open for editing is in both places. */
export interface Home {
  draftId?: string | undefined;
  libraryId?: string | undefined;
}

/** The versions of a library pack from before and after it was written to. */
interface Step {
  from: string;
  to: string;
}

/** A question has no id. Once its text or its answer is edited, what was right for it may no longer be. */
export function identityOf({ text, answer }: Question): string {
  return JSON.stringify([text, answer]);
}

export function isTyped({ kind, choices }: Question): boolean {
  return !kind && !choices;
}

function fateOf({ answer, accept = [] }: Question, response: string): Fate {
  if ([answer, ...accept].some((known) => answerKey(known) === answerKey(response))) return 'known';
  return accept.length < MOST_ACCEPTED ? 'added' : 'full';
}

export function withAccepted(pack: Pack, additions: Addition[]): Amended {
  const questions = [...pack.questions];
  const identities = questions.map(identityOf);
  const fates = additions.map(({ question: asked, response }) => {
    const wanted = identityOf(asked);
    let fate: Fate = 'changed';
    for (const [place, question] of questions.entries()) {
      if (identities[place] !== wanted || !isTyped(question)) continue;
      const own = fateOf(question, response);
      if (own === 'added') questions[place] = { ...question, accept: [...(question.accept ?? []), response] };
      if (fate !== 'added') fate = own;
    }
    return fate;
  });
  return { pack: { ...pack, questions }, fates };
}

async function addToLibrary(id: string, additions: Addition[]): Promise<Amended & Step> {
  for (let attempt = 1; ; attempt++) {
    const { pack, etag } = await fetchPack(id);
    const amended = withAccepted(pack, additions);
    if (!amended.fates.includes('added')) return { ...amended, from: etag, to: etag };
    try {
      const saved = await savePack(amended.pack, { id, etag }, undefined);
      return { ...amended, from: etag, to: saved.etag };
    } catch (error) {
      if (problemOf(error).code !== 'conflict' || attempt === SAVE_ATTEMPTS) throw error;
    }
  }
}

/**
 * The draft with the answers in it. If the library took them too, a draft that was level with it stays level. Otherwise
 * its author would have to choose between two versions for the sake of a change that both have.
 */
export function draftWith(draft: LocalPack, { pack, fates }: Amended, library: Step | undefined): LocalPack {
  const isChanged = fates.includes('added');
  const written = isChanged ? { ...draft, pack, revision: draft.revision + 1 } : draft;
  if (!library) return isChanged ? markChanged(written) : draft;
  const { saved } = draft;
  const wasLevel = saved && isSameVersion(saved.etag, library.from);
  return wasLevel ? { ...written, saved: { ...saved, etag: library.to } } : written;
}

/** Adds the answers wherever the pack is kept. The library gets them alone, and none of a draft's other changes. */
export async function addAccepted({ draftId, libraryId }: Home, additions: Addition[]): Promise<Fate[]> {
  const library = libraryId ? await addToLibrary(libraryId, additions) : undefined;
  let inDraft: Fate[] | undefined;
  if (draftId) {
    await changeDraft(draftId, (kept) => {
      const amended = withAccepted(kept.pack, additions);
      inDraft = amended.fates;
      return draftWith(kept, amended, library);
    });
  }
  const fates = library?.fates ?? inDraft;
  if (!fates) throw pageRefusal(words.deleted());
  tellOtherTabs('anything');
  return fates.map((fate, index) => (inDraft?.[index] === 'added' ? 'added' : fate));
}
