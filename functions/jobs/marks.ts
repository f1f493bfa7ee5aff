import type * as z from 'zod';
import type { reportQuery } from '../../shared/report/schema.ts';
import type { Gradebook } from '../../shared/school/contract/replies.ts';
import { type ReportRecord, reportOf } from '../play/report.ts';
import { asJson, type Parcel, type Wrapping, wrap } from './parcel.ts';

// The writers are loaded late, so that neither joining a room nor a pupil's answer waits for them.

export async function writtenReport(
  record: ReportRecord,
  { format, offset, limit = Infinity }: z.output<typeof reportQuery>,
  wrapping: Wrapping,
): Promise<Parcel> {
  const whole = reportOf(record);
  const part = { ...whole, people: whole.people.slice(offset, offset + limit) };
  if (format === 'json') return wrap(asJson(part), wrapping);
  const { reportFile } = await import('../../shared/formats/reports/files.ts');
  return wrap({ ...(await reportFile(part, format)), name: `primetime-${part.code}.${format}` }, wrapping);
}

export async function writtenGradebook(
  gradebook: Gradebook,
  format: 'csv' | 'xlsx',
  wrapping: Wrapping,
): Promise<Parcel> {
  const { gradebookFile } = await import('../../shared/formats/gradebooks/files.ts');
  return wrap({ ...(await gradebookFile(gradebook, format)), name: `primetime-${gradebook.name}.${format}` }, wrapping);
}
