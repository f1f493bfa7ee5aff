import { problemOf } from '../api.ts';
import { playable } from './choice.ts';
import { changeDraft, type LocalPack } from './drafts.ts';
import { savePack } from './requests.ts';

type Link = NonNullable<LocalPack['saved']>;

/** Sends a draft's finished questions to the library. Gives nothing if the pack there is newer than the draft knows. */
export async function sendDraft({ pack, saved, saveKey }: LocalPack): Promise<Link | undefined> {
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
  await changeDraft(sent.id, (kept) =>
    kept.revision === sent.revision
      ? { ...kept, pack: sent.pack, saved: link }
      : { ...kept, saved: { ...link, changed: true } },
  );
}
