import { parseRequest } from '../../../shared/core/parse.ts';
import words from '../../../shared/messages/en/server/host.ts';
import { reportQuery } from '../../../shared/report/schema.ts';
import { writtenReport } from '../../jobs/marks.ts';
import { loadRecord } from '../../play/report.ts';
import { runInPlace } from '../../runtime/runtime.ts';
import { parcelReply, wrappingFor } from '../large-reply.ts';
import { type Handler, inRoom } from '../request.ts';

const TOO_LARGE = words.reportTooLarge();
/** A class's report is read while its game goes on, and is made too quickly to be worth a wait behind an import. */
const FEW_ANSWERS = 5000;

export const report: Handler = inRoom(async (request, { rooms, store, runJob }, caller) => {
  const room = await rooms.read(caller, request.arrivedAt);
  const query = parseRequest(reportQuery, request.http.query());
  const record = await loadRecord(store, room, query.game);
  const answers = (record.room.seats.length + record.audience.length) * Object.keys(record.room.ledger).length;
  const run = query.format === 'json' && answers <= FEW_ANSWERS ? runInPlace : runJob;
  return parcelReply(await run(writtenReport, record, query, wrappingFor(request, TOO_LARGE)));
});
