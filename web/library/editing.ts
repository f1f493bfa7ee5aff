import words from '../../shared/messages/en/site/drafts.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { navigate } from '../router.ts';
import { currentDraft } from './current.ts';
import { copyOf, createDraft, type LocalPack, listDrafts } from './drafts.ts';
import { fetchPack, type Listed } from './requests.ts';

export function editorAddress({ id }: Pick<LocalPack, 'id'>): string {
  return `/packs/edit#${id}`;
}

export async function writeOwn(): Promise<void> {
  const blank: Pack = { format: 'primetime-pack/1', title: words.myQuestions(), questions: [] };
  navigate(editorAddress(await createDraft(blank)));
}

async function draftOf({ id, builtIn }: Listed): Promise<LocalPack> {
  const findOpen = async (): Promise<LocalPack | undefined> =>
    (await listDrafts()).find(({ saved }) => saved?.id === id);
  const open = await findOpen();
  if (open) return (await currentDraft(open.id))?.draft ?? open;
  const { pack, etag } = await fetchPack(id);
  if (builtIn) return createDraft(copyOf(pack));
  // Another tab may have opened it meanwhile.
  return (await findOpen()) ?? createDraft(pack, { saved: { id, etag, changed: false } });
}

/** Opens a saved pack in the editor, or a copy of a built-in one. */
export async function editListed(listed: Listed): Promise<void> {
  navigate(editorAddress(await draftOf(listed)));
}
