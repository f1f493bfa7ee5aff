import words from '../../shared/messages/en/site/drafts.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { navigate } from '../router.ts';
import { createDraft, type LocalPack, listDrafts, writeDraft } from './drafts.ts';
import { fetchPack, type Listed } from './requests.ts';

export function editorAddress({ id }: LocalPack): string {
  return `/packs/edit#${id}`;
}

export async function writeOwn(): Promise<void> {
  const blank: Pack = { format: 'primetime-pack/1', title: words.myQuestions(), questions: [] };
  navigate(editorAddress(await createDraft(blank)));
}

async function draftOf({ id, builtIn }: Listed): Promise<LocalPack> {
  const open = (await listDrafts()).find(({ saved }) => saved?.id === id);
  // Changes that were never saved are taken up again, not replaced.
  if (open?.saved?.changed) return open;
  const { pack, etag } = await fetchPack(id);
  if (builtIn) return createDraft({ ...pack, title: words.copyOf({ title: pack.title }) });
  const saved = { id, etag, changed: false };
  if (!open) return createDraft(pack, saved);
  if (open.saved?.etag !== etag) await writeDraft({ ...open, pack, saved });
  return open;
}

/** Opens a saved pack in the editor, or a copy of a built-in one. */
export async function editListed(listed: Listed): Promise<void> {
  navigate(editorAddress(await draftOf(listed)));
}
