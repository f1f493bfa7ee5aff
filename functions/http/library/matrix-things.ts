import type { ThingList, ThingPage, ThingView } from '../../../shared/api/schemas/matrices.ts';
import { rewordRequest } from '../../../shared/api/schemas/requests.ts';
import { LIMITS } from '../../../shared/core/limits.ts';
import { at } from '../../../shared/core/lists.ts';
import { refuse } from '../../../shared/core/problem.ts';
import { type Knowledge, type KnownThing, sheetRow } from '../../../shared/games/twenty-questions/knowledge.ts';
import { BLANK, YES } from '../../../shared/games/twenty-questions/matrix.ts';
import { findThing, nameIn, thingsLike } from '../../../shared/games/twenty-questions/names.ts';
import words from '../../../shared/messages/en/server/matrices.ts';
import type { Services } from '../../instance/services.ts';
import { withoutLessons, withoutThing, withQuestionReworded, withThingRenamed } from '../../matrices/edits.ts';
import { type OpenMatrix, refuseMatrixId } from '../../store/matrices.ts';
import { digest } from '../../store/table/secrets.ts';
import { once } from '../once.ts';
import { json } from '../reply.ts';
import { type ApiRequest, about, type Handlers } from '../request.ts';
import { findMatrix, findOwnMatrix } from './matrices.ts';
import { pageOf } from './paging.ts';

/** A name may hold a slash, which a gateway does not keep in a path. */
function idOf(name: string): string {
  return digest(name, 9);
}

function thingIn({ things }: Knowledge, request: ApiRequest): KnownThing | undefined {
  const id = request.param('thing');
  return things.find(({ name }) => idOf(name) === id);
}

function refuseThing(): never {
  return refuse('not_found', words.noSuchThing());
}

function thingView({ name, cells, learned }: KnownThing): ThingView {
  return { id: idOf(name), name, taught: !cells, games: learned?.games ?? 0, at: learned?.at ?? null };
}

function rating(cell: number = BLANK): number | null {
  return cell === BLANK ? null : Math.round(cell) / YES;
}

function thingPage(knowledge: Knowledge, thing: KnownThing): ThingPage {
  const row = sheetRow(knowledge, thing);
  const cells = knowledge.questions.map((question, column) => {
    const [total = 0, replies = 0] = thing.learned?.heard[column] ?? [];
    const said = replies > 0 ? rating(total / replies) : null;
    return { question, given: rating(thing.cells?.[column]), said, replies, now: rating(row[column]) };
  });
  return { ...thingView(thing), cells };
}

function thingsFor({ knowledge: { things }, matrix }: OpenMatrix, search: string): KnownThing[] {
  if (search) return thingsLike(matrix.things, search).map((name) => at(things, matrix.things.indexOf(name)));
  return things.toSorted((one, other) => (other.learned?.at ?? 0) - (one.learned?.at ?? 0));
}

/** Edits the thing that the path names. A repeat of the request may find it gone, by its own earlier work. */
async function editThing(
  { head, knowledge }: OpenMatrix,
  request: ApiRequest,
  services: Services,
  edit: (knowledge: Knowledge, thing: KnownThing) => Knowledge,
): Promise<void> {
  async function work(): Promise<void> {
    const changed = await services.store.matrices.change(head, services.now(), ({ knowledge: known }) => {
      const thing = thingIn(known, request);
      return thing && { knowledge: edit(known, thing) };
    });
    if (!changed) refuseMatrixId();
  }
  await once(request, services, {
    scope: `${request.http.method} ${request.http.path}`,
    asked: digest(request.bytes, 16),
    prepare({ resumed }) {
      // It is tried first, so that a refusal leaves the request's key unused.
      if (!resumed) edit(knowledge, thingIn(knowledge, request) ?? refuseThing());
      return work;
    },
  });
}

export const matrixThingHandlers: Handlers = {
  listThings: about(findMatrix, async (open, { http }) => {
    const search = nameIn(http.query('search')?.trim().slice(0, LIMITS.treeTextLength) ?? '');
    const found = thingsFor(open, search);
    const exact = search !== '' && findThing(open.matrix.things, search) !== undefined;
    const things = pageOf(http, found).map(thingView);
    return json({ things, total: found.length, exact } satisfies ThingList);
  }),

  getThing: about(findMatrix, async ({ knowledge }, request) =>
    json(thingPage(knowledge, thingIn(knowledge, request) ?? refuseThing())),
  ),

  renameThing: about(findOwnMatrix, async (open, request, services) => {
    const textOf = (): string => request.json(rewordRequest).text;
    await editThing(open, request, services, (knowledge, thing) => withThingRenamed(knowledge, thing, textOf()));
    return json({ id: idOf(textOf()) });
  }),

  removeThing: about(findOwnMatrix, async (open, request, services) => {
    await editThing(open, request, services, withoutThing);
    return json({});
  }),

  forgetLessons: about(findOwnMatrix, async (open, request, services) => {
    await editThing(open, request, services, withoutLessons);
    return json({});
  }),

  rewordQuestion: about(findOwnMatrix, async ({ head, knowledge }, request, { store, now }) => {
    const column = knowledge.questions.findIndex((_text, place) => String(place) === request.param('question'));
    if (column < 0) refuse('not_found', words.noSuchQuestion());
    const { text } = request.json(rewordRequest);
    const changed = await store.matrices.change(head, now(), (open) => ({
      knowledge: withQuestionReworded(open.knowledge, column, text),
    }));
    return changed ? json({}) : refuseMatrixId();
  }),
};
