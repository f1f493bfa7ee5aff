import type { GameChoice } from '../../shared/api/client.ts';
import words from '../../shared/messages/en/site/drafts.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { pageRefusal, showNotice } from '../api.ts';
import { finishedPack } from '../editor/unfinished.ts';
import { teacherKey } from '../teacher-key.ts';
import { currentDraft } from './current.ts';
import type { LocalPack } from './drafts.ts';
import { guestPortion } from './portion.ts';

/** A pack in this browser or in the library, as it is written in the fragment of a set-up page. */
export type PackChoice = `draft=${string}` | `pack=${string}`;

export function choiceIn(text: string): PackChoice | undefined {
  return /^(draft|pack)=./.test(text) ? (text as PackChoice) : undefined;
}

function idIn(choice: PackChoice): string {
  return choice.split('=')[1] ?? '';
}

/** The pack without its unfinished questions, and with a title, so that the server will take it. */
export function playable(pack: Pack): Pack {
  return { ...finishedPack(pack), title: pack.title.trim() || words.myQuestions() };
}

/** The draft of a choice that is one, as long as it is there and does not clash with the library. */
export async function chosenDraft(choice: PackChoice): Promise<LocalPack> {
  const checked = await currentDraft(idIn(choice));
  if (!checked) throw pageRefusal(words.missing());
  const { draft, standing } = checked;
  if (standing === 'clash') throw pageRefusal(words.clash());
  if (standing === 'unchecked') showNotice(words.unchecked());
  return draft;
}

/** A library pack's id, or the whole of one of this browser's. */
export async function chosenPack(choice: PackChoice | undefined): Promise<Pack | string | undefined> {
  return choice?.startsWith('draft=') ? playable((await chosenDraft(choice)).pack) : choice && idIn(choice);
}

/** What to send for a choice, which for a guest may be only a part of the pack. */
export async function packToSend(choice: PackChoice | undefined): Promise<GameChoice['pack']> {
  const pack = await chosenPack(choice);
  return typeof pack === 'object' && !teacherKey() ? guestPortion(pack, Math.random) : pack;
}
