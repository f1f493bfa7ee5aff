import { LIMITS } from '../../shared/core/limits.ts';
import type { WrittenPack } from '../../shared/questions/schema.ts';
import type { ClassView } from '../../shared/school/contract/replies.ts';
import { inClass } from '../classes/requests.ts';
import { gameFitOf, listPacks } from '../library/requests.ts';
import { notePack } from '../report/accepted.ts';
import { navigate } from '../router.ts';
import { tailorToClass, usualClassPlan } from '../setup/class-plan.ts';
import { openRoom } from '../setup/open-room.ts';
import type { Plan } from '../setup/plan.ts';
import { lastClassPlan, noteSetUp } from '../setup/remembered.ts';
import { isShort } from '../setup/Shortage.tsx';

/** A pack that is not listed is left for the server to refuse. */
async function factsOf(pack: string | WrittenPack): Promise<{ size: number; builtIn: boolean }> {
  if (typeof pack === 'object') return { size: pack.questions.length, builtIn: false };
  return (await listPacks()).find(({ id }) => id === pack) ?? { size: 0, builtIn: false };
}

async function fills({ kind, options }: Plan, pack: string | WrittenPack, pupils: number): Promise<boolean> {
  const fit = await gameFitOf({ game: kind, options, pack });
  return fit.lacks === 0 && !isShort(fit, Math.min(pupils, LIMITS.seats), options);
}

async function sizeOf(classId: string | undefined): Promise<number> {
  return classId ? (await inClass<ClassView>(classId, '')).pupils.length : 0;
}

/** The teacher's last game for a whole class if the pack fills it, and otherwise the one that takes any pack. */
async function planWith(classId: string | undefined, pack: string | WrittenPack): Promise<Plan> {
  const [pupils, facts] = await Promise.all([sizeOf(classId), factsOf(pack)]);
  const [last, usual] = [lastClassPlan(), usualClassPlan()];
  const liked = last && tailorToClass(last, facts, pupils);
  return liked && (await fills(liked, pack, pupils)) ? liked : tailorToClass(usual, facts, pupils);
}

/** Opens a room for a whole class, and goes to its lobby. With no `classId`, its marks go to no gradebook. */
export async function playWithClass(classId: string | undefined, pack: string | WrittenPack): Promise<void> {
  const plan = await planWith(classId, pack);
  const code = await openRoom({ game: plan.kind, options: plan.options, pack, class: classId }, [], false);
  noteSetUp(plan, code);
  if (typeof pack === 'string') notePack(code, `pack=${pack}`);
  navigate(`/room#${code}`);
}
