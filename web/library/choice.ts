import type { GameChoice } from '../../shared/api/client.ts';
import words from '../../shared/messages/en/site/drafts.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { pageRefusal } from '../api.ts';
import { finishedPack } from '../editor/unfinished.ts';
import { ownerKey } from '../owner-key.ts';
import { currentDraft } from './current.ts';
import { readDraft } from './drafts.ts';
import { guestPortion } from './portion.ts';
import { fitOf } from './requests.ts';

/** A pack in this browser or in the library, as it is written in the fragment of a set-up page. */
export type PackChoice = `draft=${string}` | `pack=${string}`;

export function choiceIn(text: string): PackChoice | undefined {
  return /^(draft|pack)=./.test(text) ? (text as PackChoice) : undefined;
}

/** The pack without its unfinished questions, and with a title, so that the server will take it. */
export function playable(pack: Pack): Pack {
  return { ...finishedPack(pack), title: pack.title.trim() || words.myQuestions() };
}

/** What to send for a choice: a library pack goes by its id, and one of this browser's goes whole. */
export async function packToSend(choice: PackChoice | undefined): Promise<GameChoice['pack']> {
  const [where, id = ''] = choice?.split('=') ?? [];
  if (where !== 'draft') return choice && id;
  const checked = await currentDraft(id);
  if (!checked) throw pageRefusal(words.missing());
  const { draft, standing } = checked;
  if (standing === 'clash' || standing === 'unchecked') throw pageRefusal(words[standing]());
  return ownerKey() ? playable(draft.pack) : guestPortion(playable(draft.pack), Math.random);
}

/** How many can play a pack of this browser's as a game. Undefined when that is not known. */
export async function seatsFor(kind: string, choice: PackChoice | undefined): Promise<number | undefined> {
  const draft = choice?.startsWith('draft=') && (await readDraft(choice.slice('draft='.length)));
  return draft ? (await fitOf(playable(draft.pack))).games.find(({ game }) => game === kind)?.seats : undefined;
}
