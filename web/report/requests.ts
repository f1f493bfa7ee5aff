import type { Report } from '../../shared/report/schema.ts';
import { client, problemOf } from '../api.ts';
import { saveFile } from '../parts/controls/save-file.ts';
import { KEY_STAND_IN } from '../teacher-key.ts';
import { forgetRoom } from './recent-rooms.ts';

/** Few enough that even the longest answers fit one reply. */
const PEOPLE_A_PAGE = 100;

export interface Hosted {
  code: string;
  token: string;
}

function ask({ code, token }: Hosted, query: Record<string, string | number | undefined>): Promise<Response> {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return client.send({ path: `/rooms/${encodeURIComponent(code)}/report?${new URLSearchParams(given)}`, token });
}

/** The report with only some of its people. The first page has all the players. */
export async function fetchPage(room: Hosted, game?: string, offset = 0): Promise<Report> {
  return (await ask(room, { game, offset, limit: PEOPLE_A_PAGE })).json();
}

async function fetchInPages(room: Hosted, game: string | undefined): Promise<Report> {
  const report = await fetchPage(room, game);
  for (let offset = PEOPLE_A_PAGE; offset < report.headcount; offset += PEOPLE_A_PAGE) {
    report.people.push(...(await fetchPage(room, game, offset)).people);
  }
  return report;
}

export async function fetchReport(room: Hosted, game: string | undefined): Promise<Report> {
  try {
    return await (await ask(room, { game })).json();
  } catch (error) {
    if (problemOf(error).code !== 'too_large') throw error;
    return fetchInPages(room, game);
  }
}

export async function downloadReport(room: Hosted, game: string | undefined, format: 'csv' | 'xlsx'): Promise<void> {
  const reply = await ask(room, { game, format });
  saveFile(await reply.blob(), `primetime-${room.code}${game ? `-${game}` : ''}.${format}`);
}

export async function deleteRoom({ code, token }: Hosted): Promise<void> {
  await client.send({ method: 'DELETE', path: `/rooms/${encodeURIComponent(code)}`, token }).catch((error) => {
    const { status } = problemOf(error);
    // It has expired, and its code may since have gone to somebody else's room. A teacher's key may just have ended.
    if (status !== 404 && (status !== 401 || token === KEY_STAND_IN)) throw error;
  });
  forgetRoom(code);
}
