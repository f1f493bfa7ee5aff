import type { MatrixList, MatrixSummary, NewMatrix, ThingList, ThingPage } from '../../shared/api/schemas/matrices.ts';
import { asTeacher } from '../teacher/requests.ts';
import { pathOf } from '../trees/requests.ts';

function thingPath(matrix: string, thing: string): string {
  return `${pathOf('matrices', matrix)}/things/${encodeURIComponent(thing)}`;
}

export function listMatrices(): Promise<MatrixList> {
  return asTeacher({ path: '/matrices' });
}

export function createMatrix(title: string, file: Blob | string): Promise<NewMatrix> {
  return asTeacher({ method: 'POST', path: `/matrices?${new URLSearchParams({ title })}`, file });
}

export function getMatrix(matrix: string): Promise<MatrixSummary> {
  return asTeacher({ path: pathOf('matrices', matrix) });
}

export function listThings(matrix: string, search: string, skip: number): Promise<ThingList> {
  return asTeacher({
    path: `${pathOf('matrices', matrix)}/things?${new URLSearchParams({ search, skip: String(skip) })}`,
  });
}

export function getThing(matrix: string, thing: string): Promise<ThingPage> {
  return asTeacher({ path: thingPath(matrix, thing) });
}

/** Gives the thing's new id. */
export function renameThing(matrix: string, thing: string, text: string): Promise<{ id: string }> {
  return asTeacher({ method: 'PUT', path: thingPath(matrix, thing), json: { text } });
}

export function removeThing(matrix: string, thing: string): Promise<unknown> {
  return asTeacher({ method: 'DELETE', path: thingPath(matrix, thing) });
}

export function forgetLessons(matrix: string, thing: string): Promise<unknown> {
  return asTeacher({ method: 'DELETE', path: `${thingPath(matrix, thing)}/lessons` });
}

export function rewordQuestion(matrix: string, place: number, text: string): Promise<unknown> {
  return asTeacher({ method: 'PUT', path: `${pathOf('matrices', matrix)}/questions/${place}`, json: { text } });
}
