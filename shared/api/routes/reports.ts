import type { Route } from './table.ts';

export const REPORT_ROUTES = {
  report: {
    method: 'GET',
    path: '/rooms/{code}/report',
    lambda: 'rooms',
    access: 'host',
    summary: "Everybody's answers to the closed questions",
    query: {
      format: 'json (the default), csv or xlsx.',
      game: 'The id of one of `earlierGames`. By default, the current game.',
      offset: 'How many people to leave out at the start.',
      limit: 'The most people to give, for a report that is too large to send whole.',
    },
    headers: { 'Accept-Encoding': "With gzip, a large report is compressed. A full audience's needs that." },
  },
  deleteRoom: {
    method: 'DELETE',
    path: '/rooms/{code}',
    lambda: 'rooms',
    access: 'host',
    summary: 'Delete the room, with every name and answer in it. Safe to send again',
  },
} satisfies Record<string, Route>;
