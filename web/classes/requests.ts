import type { Call } from '../../shared/api/transport.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import type { Roster } from '../../shared/formats/rosters/contract.ts';
import words from '../../shared/messages/en/site/classes/class.ts';
import { pageRefusal } from '../api.ts';
import { asTeacher, sendAsTeacher } from '../teacher/requests.ts';

/** The site's address of a class, or of one of its pages. */
export function classPage(classId: string, ...parts: string[]): string {
  return ['/class', classId, ...parts].join('/');
}

type ClassCall = Omit<Call, 'path'>;

/** Calls a route under `/classes/{id}`. */
export function sendInClass(classId: string, path: string, call: ClassCall = {}): Promise<Response> {
  return sendAsTeacher({ ...call, path: `/classes/${encodeURIComponent(classId)}${path}` });
}

export async function inClass<Reply>(classId: string, path: string, call?: ClassCall): Promise<Reply> {
  return (await sendInClass(classId, path, call)).json();
}

export async function readRoster(list: Blob, encoding?: string): Promise<Roster> {
  if (list.size > LIMITS.fileBytes) throw pageRefusal(words.fileTooLarge({ megabytes: LIMITS.fileBytes / 2 ** 20 }));
  // Sending a folder, or a file that has moved, would fail as if the network were down.
  const bytes = await list.arrayBuffer().catch(() => Promise.reject(pageRefusal(words.fileUnreadable())));
  const path = encoding ? `/rosters?${new URLSearchParams({ encoding })}` : '/rosters';
  return asTeacher({ method: 'POST', path, file: new Uint8Array(bytes) });
}
