import words from '../../shared/messages/en/site/drafts.ts';
import { pageRefusal, problemOf } from '../api.ts';
import { chosenDraft, type PackChoice, playable } from './choice.ts';
import { changeDraft, copyOf, isLocked, type LocalPack, teacherOf, writePack } from './drafts.ts';
import { savePack } from './requests.ts';

type Link = NonNullable<LocalPack['saved']>;

/** Sends a draft's finished questions to the library. Gives nothing if the pack there is newer than the draft knows. */
export async function sendDraft(draft: LocalPack): Promise<Link | undefined> {
  // Another teacher may have signed in, in another tab, since the draft was read.
  if (isLocked(draft)) throw pageRefusal(words.missing());
  const { pack, saved, saveKey } = draft;
  const finished = playable(pack);
  try {
    // Unfinished questions exist only in the draft, so it still has something that the library lacks.
    return {
      ...(await savePack(finished, saved, saveKey)),
      changed: finished.questions.length < pack.questions.length,
    };
  } catch (error) {
    if (problemOf(error).code !== 'conflict') throw error;
    return undefined;
  }
}

/** Notes in a draft where it was saved, even if it has been typed in since it was sent. */
export async function linkDraft(sent: LocalPack, link: Link): Promise<void> {
  await changeDraft(sent.id, (kept) => {
    // It was given back to a visitor while it was on its way.
    if (teacherOf(sent) && !teacherOf(kept)) return kept;
    return kept.revision === sent.revision
      ? { ...kept, pack: sent.pack, saved: link }
      : { ...kept, saved: { ...link, changed: true } };
  });
}

/** A draft whose pack was changed elsewhere is saved beside it, so that neither version is lost. */
export async function saveDraft(draft: LocalPack): Promise<void> {
  const link = await sendDraft(draft);
  if (link) return linkDraft(draft, link);
  const copy = draft.saved && (await writePack(draft, copyOf(draft.pack), { saved: undefined }));
  if (copy) await saveDraft(copy);
}

/** Saves a draft over the library pack that it edits, or refuses if that is newer. Gives how many questions were left out. */
export async function saveChanges(choice: PackChoice): Promise<number> {
  const draft = await chosenDraft(choice);
  const link = await sendDraft(draft);
  if (!link) throw pageRefusal(words.clash());
  await linkDraft(draft, link);
  return unfinishedIn(draft);
}

export function unfinishedIn({ pack }: LocalPack): number {
  return pack.questions.length - playable(pack).questions.length;
}

export function hasFinished({ pack }: LocalPack): boolean {
  return playable(pack).questions.length > 0;
}
