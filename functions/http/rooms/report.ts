import { parseRequest } from '../../../shared/core/parse.ts';
import words from '../../../shared/messages/en/server/host.ts';
import { reportQuery } from '../../../shared/report/schema.ts';
import { loadReport } from '../../play/report.ts';
import { largeFile, largeJson } from '../large-reply.ts';
import { type Handler, inRoom } from '../request.ts';

const TOO_LARGE = words.reportTooLarge();

export const report: Handler = inRoom(async (request, { rooms, store }, caller) => {
  const room = await rooms.read(caller, request.arrivedAt);
  const { format, game, offset, limit = Infinity } = parseRequest(reportQuery, request.http.query());
  const whole = await loadReport(store, room, game);
  const part = { ...whole, people: whole.people.slice(offset, offset + limit) };
  if (format === 'json') return largeJson(request, part, TOO_LARGE);
  // Loaded late, so that joining a room does not wait for a spreadsheet writer.
  const { reportFile } = await import('../../../shared/formats/reports/files.ts');
  return largeFile(request, await reportFile(part, format), `primetime-${part.code}.${format}`, TOO_LARGE);
});
